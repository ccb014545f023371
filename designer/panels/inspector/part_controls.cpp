#include "panels/inspector/part_controls.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pirouette::designer {

namespace {

QString shownPlace(const format::Operand &place)
{
    if (!place.item.isEmpty() || place == format::Operand())
        return place.item;
    const QVariantMap pose = place.value.toMap();
    QStringList channels;
    for (auto channel = pose.begin(); channel != pose.end(); ++channel)
        channels.append(channel.key() + u' ' + channel.value().toString());
    return place.key.isEmpty() ? channels.join(u", ") : u'“' + place.key + u'”';
}

/// JSON is read as JSON, and anything else as text.
QVariant payloadOfText(const QString &text)
{
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    if (wrapped.size() == 1)
        return wrapped.first().toVariant();
    return text.isEmpty() ? QVariant() : QVariant(text);
}

QString textOfPayload(const QVariant &payload)
{
    const QVariant readBack = payloadOfText(payload.toString());
    if (readBack.typeId() == payload.typeId() && readBack == payload)
        return payload.toString();
    const QByteArray wrapped =
        QJsonDocument(QJsonArray{QJsonValue::fromVariant(payload)}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.mid(1, wrapped.size() - 2));
}

/// `shown` turns the field's value into the control's. `given` turns the control's, and the field's old value, into one
/// for `acceptValue`.
template <typename Part, typename Shown, typename Given>
format::PartField<Part> translated(const format::PartField<Part> &field, const format::Field &control,
                                   const Shown &shown, const Given &given)
{
    return {control, [=](const Part &part) -> QVariant { return shown(field.get(part)); },
            [=](Part &part, const QVariant &value) {
                if (const auto accepted = format::acceptValue(field, given(value, field.get(part))))
                    field.set(part, *accepted);
            }};
}

QVariant asShown(const QVariant &value)
{
    return value;
}

QVariant asGiven(const QVariant &value, const QVariant & /*old*/)
{
    return value;
}

template <typename Part>
format::PartField<Part> axisOfOffset(const format::PartField<Part> &offset, int axis)
{
    const QString letter = format::offsetFields().at(axis).name;
    format::Field number = offset.inRow(offset.label, u'+' + letter.toUpper());
    number.name += u'.' + letter;
    number.label += u' ' + letter.toUpper();
    number.type = format::Field::Type::Number;
    return translated(
        offset, number, [axis](const QVariant &value) { return double{value.value<QVector3D>()[axis]}; },
        [axis](const QVariant &value, const QVariant &old) {
            auto vector = old.value<QVector3D>();
            vector[axis] = value.toFloat();
            return vector;
        });
}

template <typename Part>
format::PartField<Part> valueOfKey(const format::PartField<Part> &value, const format::Field &keyed)
{
    format::PartField<Part> field{keyed.inRow({}, {}).unless({}, {}), value.get, value.set};
    field.name = value.name;
    field.section = value.section;
    format::Field control = field;
    // Only an item's own picture is chosen in a file dialog.
    if (control.type == format::Field::Type::Asset)
        control.type = format::Field::Type::Text;
    return translated(field, control, asShown, asGiven);
}

template <typename Part>
format::PartField<Part> placeOfKey(const format::PartField<Part> &references, const QString &key,
                                   const PartSetting &setting)
{
    format::Field control = references;
    control.name += u'.' + key;
    control.label = key;
    control.type = format::Field::Type::Place;
    return translated(
        references, control,
        [key](const QVariant &all) { return shownPlace(all.value<format::GivenReferences>().value(key)); },
        [key, keys = setting.referenceKeys](const QVariant &id, const QVariant &old) {
            auto all = old.value<format::GivenReferences>();
            all.insert(key, {.key = keys.value(id.toString()), .item = id.toString()});
            if (id.toString().isEmpty())
                all.remove(key);
            return QVariant::fromValue(all);
        });
}

/// One number of the pose that an additive clip goes to.
format::PartField<format::Clip> amountOf(const format::Field &control)
{
    return {control, [name = control.name](const format::Clip &clip) { return clip.to.value.toMap().value(name, 0.0); },
            [control](format::Clip &clip, const QVariant &value) {
                QVariantMap pose = clip.to.value.toMap();
                pose.insert(control.name, format::acceptValue(control, value).value_or(pose.value(control.name, 0.0)));
                pose.removeIf([](QVariantMap::iterator each) { return *each == 0.0; });
                clip.to.value = pose.isEmpty() ? QVariant() : pose;
            }};
}

QList<format::PartField<format::Clip>> asAmounts(QList<format::PartField<format::Clip>> controls)
{
    constexpr format::Section strength{"Strength", 10};
    controls.removeIf([](const format::Field &field) {
        return field.section.order != format::sections::timing.order && !field.name.startsWith(u"toOffset");
    });
    controls << amountOf(format::Field{"rotation", format::Field::Type::Number, "Rotation"}.within(-1e6, 1e6).in("°"))
             << amountOf(
                    format::Field{"scale", format::Field::Type::Number, "Scale"}.within(-1000, 1000, 0.01).in("%"));
    for (format::Field &field : controls) {
        if (field.name.startsWith(u"toOffset"))
            field = field.inRow("Position", field.prefix).explained("How far it swings.");
        if (field.section.order != format::sections::timing.order || field.name == u"rotation" ||
            field.name == u"scale")
            field.section = strength;
    }
    return controls;
}

template <typename Part>
QList<format::PartField<Part>> controlsOfField(const format::PartField<Part> &field, const PartSetting &setting)
{
    using Type = format::Field::Type;
    format::Field control = field;
    switch (field.type) {
    case Type::Curve:
        return {translated(
            field, control, [](const QVariant &curve) { return curve.value<format::CurveText>().text; }, asGiven)};
    case Type::Place:
        return {translated(
            field, control, [](const QVariant &place) { return shownPlace(place.value<format::Operand>()); },
            [keys = setting.referenceKeys](const QVariant &id, const QVariant &) {
                return QVariant::fromValue(format::Operand{.key = keys.value(id.toString()), .item = id.toString()});
            })};
    case Type::Offset:
        return {axisOfOffset(field, 0), axisOfOffset(field, 1)};
    case Type::References: {
        QList<format::PartField<Part>> places;
        for (const QString &key : setting.nestedKeys)
            places.append(placeOfKey(field, key, setting));
        return places;
    }
    case Type::Data:
        control.type = Type::Text;
        return {translated(field, control, textOfPayload,
                           [](const QVariant &text, const QVariant &) { return payloadOfText(text.toString()); })};
    case Type::KeyValue:
        return setting.keyed ? QList{valueOfKey(field, *setting.keyed)} : QList<format::PartField<Part>>();
    case Type::Text:
        // A name can be changed, but not taken away.
        return {translated(field, control, asShown,
                           [isName = field.name == u"name"](const QVariant &text, const QVariant &old) {
                               const QString bare = text.toString().trimmed();
                               return bare.isEmpty() && isName ? old : QVariant(bare);
                           })};
    default:
        return {translated(field, control, asShown, asGiven)};
    }
}

} // namespace

template <typename Part>
QList<format::PartField<Part>> controlsOf(const PartSetting &setting)
{
    QList<format::PartField<Part>> controls;
    for (const format::PartField<Part> &field : format::describe<Part>().fields)
        controls += controlsOfField(field, setting);
    if constexpr (std::is_same_v<Part, format::Clip>)
        return setting.additive ? asAmounts(controls) : controls;
    return controls;
}

template QList<format::PartField<format::Clip>> controlsOf(const PartSetting &);
template QList<format::PartField<format::Key>> controlsOf(const PartSetting &);
template QList<format::PartField<format::SoundClip>> controlsOf(const PartSetting &);
template QList<format::PartField<format::NestedClip>> controlsOf(const PartSetting &);
template QList<format::PartField<format::Marker>> controlsOf(const PartSetting &);

} // namespace pirouette::designer
