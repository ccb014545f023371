#include "controls/fields/field_form.h"

namespace pirouette::designer {

QString FieldLine::label() const
{
    if (!first()->field().row.isEmpty())
        return first()->field().row;
    const FieldState::Control control = first()->control();
    const bool wide = control == FieldState::Check || control == FieldState::Paragraph ||
                      (first()->field().isPicture() && first()->field().section.order == 0);
    return wide ? QString() : first()->label();
}

void FieldForm::show(const QString &subject, const QList<format::Field> &fields, const Reader &read)
{
    if (!m_layouts.contains(subject))
        m_layouts.insert(subject, layOut(fields));
    const Layout layout = m_layouts.value(subject);
    for (FieldState *state : layout.fields)
        state->show(read(state->field()));
    for (FieldState *state : layout.fields) {
        const auto ruling = std::ranges::find(layout.fields, state->field().idleField, &FieldState::name);
        state->setRelevant(ruling == layout.fields.end() || (*ruling)->mixed() ||
                           (*ruling)->reading().value != state->field().idleValue);
    }
    if (std::exchange(m_subject, subject) == subject)
        return;
    for (const QVariant &each : layout.leading + layout.trailing) {
        auto *section = each.value<FieldSection *>();
        section->expanded = m_expanded.value(section->title, section->expanded);
    }
    emit described();
}

void FieldForm::editText()
{
    const QList<FieldState *> fields = m_layouts.value(m_subject).fields;
    const auto words = std::ranges::find(fields, FieldState::Paragraph, &FieldState::control);
    if (words == fields.end())
        return;
    QObject *section = (*words)->parent();
    section->setProperty("expanded", true);
    emit(*words)->focusWanted();
}

FieldForm::Layout FieldForm::layOut(QList<format::Field> fields)
{
    // In a section, the check boxes that rule no other field come last.
    const auto rank = [all = fields](const format::Field &field) {
        const bool rules = std::ranges::count(all, field.name, &format::Field::idleField) > 0;
        return std::pair(field.section.order, field.type == format::Field::Type::Bool && !rules);
    };
    std::ranges::stable_sort(fields, {}, rank);

    Layout layout;
    FieldSection *section = nullptr;
    FieldLine *line = nullptr;
    for (const format::Field &field : std::as_const(fields)) {
        if (!section || section->title != QString::fromUtf8(field.section.title)) {
            section = addSection(field.section);
            (field.section.order == 0 ? layout.leading : layout.trailing).append(QVariant::fromValue(section));
        }
        if (section->lines.isEmpty() || field.row.isEmpty() || field.row != line->label()) {
            line = new FieldLine(section);
            section->lines.append(QVariant::fromValue(line));
        }
        auto *state = new FieldState(field, section);
        line->fields.append(QVariant::fromValue(state));
        layout.fields.append(state);
        // A control that goes while it is typed in still gives its text, which is not meant for the next subject.
        connect(state, &FieldState::edited, this, [this, state](const QVariant &value) {
            if (m_layouts.value(m_subject).fields.contains(state))
                emit edited(state->field(), value);
        });
        connect(state, &FieldState::keyToggled, this, [this, state] { emit keyToggled(state->name()); });
        connect(state, &FieldState::fileWanted, this, [this, state] { emit fileWanted(state->field().suffix); });
        connect(state, &FieldState::bindingWanted, this,
                [this, state](QQuickItem *button) { emit bindingWanted(state->name(), state->label(), button); });
    }
    return layout;
}

FieldSection *FieldForm::addSection(const format::Section &described)
{
    auto *section = new FieldSection(this);
    section->title = QString::fromUtf8(described.title);
    section->expanded = !described.folded;
    connect(section, &FieldSection::expandedChanged, this,
            [this, section] { m_expanded.insert(section->title, section->expanded); });
    return section;
}

} // namespace pirouette::designer
