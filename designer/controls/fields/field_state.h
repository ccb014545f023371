#pragma once

#include "controls/keying.h"
#include "format/kinds/field.h"

#include <QQuickItem>

namespace pirouette::designer {

/// What a field's control should show now.
struct FieldReading {
    /// In the field's own type, but a curve is its text. Where the subjects differ, it is one of theirs.
    QVariant value;
    bool mixed = false;
    Keying::State keying = Keying::Unkeyable;
    /// The choices that come from the scene, as for a ChoiceField.
    QVariantList places;
    bool bindable = false;
    /// What it follows, in words. Empty if it is not bound.
    QString binding;
    /// Of a file: why it cannot be used, to follow its name.
    QString fault;

    bool operator==(const FieldReading &) const = default;
};

/// One described field, for a FieldControl. Numbers are in the unit that people see.
class FieldState : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A FieldForm makes them.")
    Q_PROPERTY(Control control READ control CONSTANT FINAL)
    Q_PROPERTY(QString name READ name CONSTANT FINAL)
    Q_PROPERTY(QString label READ label CONSTANT FINAL)
    Q_PROPERTY(QString prefix READ prefix CONSTANT FINAL)
    Q_PROPERTY(QString unit READ unit CONSTANT FINAL)
    Q_PROPERTY(QString tip READ tip CONSTANT FINAL)
    Q_PROPERTY(double from READ from CONSTANT FINAL)
    Q_PROPERTY(double to READ to CONSTANT FINAL)
    Q_PROPERTY(double step READ step CONSTANT FINAL)
    Q_PROPERTY(int decimals READ decimals CONSTANT FINAL)
    Q_PROPERTY(QVariantList choices READ choices NOTIFY choicesChanged FINAL)
    Q_PROPERTY(QVariant value READ value NOTIFY changed FINAL)
    Q_PROPERTY(bool mixed READ mixed NOTIFY changed FINAL)
    Q_PROPERTY(pirouette::designer::Keying::State keying READ keying NOTIFY changed FINAL)
    Q_PROPERTY(bool bindable READ bindable NOTIFY changed FINAL)
    Q_PROPERTY(QString binding READ binding NOTIFY changed FINAL)
    Q_PROPERTY(QString fault READ fault NOTIFY changed FINAL)
    /// False while another field's value leaves it without effect.
    Q_PROPERTY(bool relevant MEMBER m_relevant NOTIFY relevantChanged FINAL)

public:
    enum Control {
        NoControl,
        Number,
        Check,
        Color,
        Colors,
        Line,
        Paragraph,
        DropDown,
        Font,
        Segments,
        File,
        Sound,
        Curve,
        Loops
    };
    Q_ENUM(Control)

    FieldState(format::Field field, QObject *parent);

    const format::Field &field() const { return m_field; }
    const FieldReading &reading() const { return m_reading; }
    void show(const FieldReading &reading);
    void setRelevant(bool relevant);

    Control control() const;
    QString name() const { return m_field.name; }
    QString label() const { return m_field.label; }
    QString prefix() const { return m_field.prefix; }
    QString unit() const { return m_field.unit; }
    QString tip() const { return m_field.tip; }
    double from() const { return m_field.minimum * factor(); }
    double to() const { return m_field.maximum * factor(); }
    double step() const { return m_field.step * factor(); }
    int decimals() const;
    QVariantList choices() const;
    QVariant value() const;
    bool mixed() const { return m_reading.mixed; }
    Keying::State keying() const { return m_reading.keying; }
    bool bindable() const { return m_reading.bindable; }
    QString binding() const { return m_reading.binding; }
    QString fault() const { return m_reading.fault; }

    Q_INVOKABLE void set(const QVariant &value);

signals:
    void changed();
    void choicesChanged();
    void relevantChanged();
    void focusWanted();
    /// These come from the control. `value` is in the field's own unit.
    void edited(const QVariant &value);
    void keyToggled();
    void fileWanted();
    void bindingWanted(QQuickItem *button);

private:
    double factor() const { return m_field.unit == u"%" ? 100 : m_field.unit == u"s" ? 0.001 : 1; }

    format::Field m_field;
    FieldReading m_reading;
    bool m_relevant = true;
};

} // namespace pirouette::designer
