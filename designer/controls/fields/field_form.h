#pragma once

#include "controls/fields/field_state.h"

#include <QHash>

#include <functional>

namespace pirouette::designer {

/// Fields that stand side by side.
class FieldLine : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A FieldForm makes them.")
    /// Empty for a control that takes the whole width.
    Q_PROPERTY(QString label READ label CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::FieldState *first READ first CONSTANT FINAL)
    Q_PROPERTY(QVariantList fields MEMBER fields CONSTANT FINAL)

public:
    using QObject::QObject;

    QString label() const;
    FieldState *first() const { return fields.first().value<FieldState *>(); }

    QVariantList fields;
};

class FieldSection : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A FieldForm makes them.")
    Q_PROPERTY(QString title MEMBER title CONSTANT FINAL)
    Q_PROPERTY(QVariantList lines MEMBER lines CONSTANT FINAL)
    Q_PROPERTY(bool expanded MEMBER expanded NOTIFY expandedChanged FINAL)

public:
    using QObject::QObject;

    QString title;
    QVariantList lines;
    bool expanded = true;

signals:
    void expandedChanged();
};

/// Described fields, laid out in sections and lines for FieldSections.qml.
class FieldForm : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A panel's own object has one.")
    /// The sections of order 0, and the rest. A panel may put its own between them.
    Q_PROPERTY(QVariantList leading READ leading NOTIFY described FINAL)
    Q_PROPERTY(QVariantList trailing READ trailing NOTIFY described FINAL)

public:
    using Reader = std::function<FieldReading(const format::Field &)>;

    using QObject::QObject;

    QVariantList leading() const { return m_layouts.value(m_subject).leading; }
    QVariantList trailing() const { return m_layouts.value(m_subject).trailing; }

    /// `subject` names the list of fields: while it stays the same, so do the controls.
    void show(const QString &subject, const QList<format::Field> &fields, const Reader &read);
    /// Gives the keys to the first paragraph, if there is one.
    Q_INVOKABLE void editText();

signals:
    void described();
    /// `value` is as the control gave it, and may be one that the field cannot have.
    void edited(const pirouette::format::Field &field, const QVariant &value);
    void keyToggled(const QString &name);
    /// `suffix` is that of the field: empty for a picture.
    void fileWanted(const QString &suffix);
    void bindingWanted(const QString &name, const QString &label, QQuickItem *button);

private:
    struct Layout {
        QVariantList leading;
        QVariantList trailing;
        QList<FieldState *> fields;
    };

    Layout layOut(QList<format::Field> fields);
    FieldSection *addSection(const format::Section &described);

    /// None is ever deleted, since its controls outlive their use by an event.
    QHash<QString, Layout> m_layouts;
    QString m_subject;
    /// By title, so that a section stays folded from one kind to the next.
    QHash<QString, bool> m_expanded;
};

} // namespace pirouette::designer
