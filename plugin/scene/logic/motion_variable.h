#pragma once

#include "format/kinds/value_kinds.h"

#include <QPointer>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

#include <memory>

Q_MOC_INCLUDE("types/motion_group.h")

namespace pirouette {

class MotionGroup;

/// A number, a flag, a text or a colour that conditions test, triggers set, and texts and bindings show.
class PIROUETTE_EXPORT MotionVariable : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged FINAL)
    /// "number", "flag", "text" or "color". Left out, it follows from the first value.
    Q_PROPERTY(QString type READ type WRITE setType NOTIFY typeChanged FINAL)
    /// One of another type is refused.
    Q_PROPERTY(QVariant value READ value WRITE setValue NOTIFY valueChanged FINAL)
    /// How long `shownValue` takes to reach a new number or colour. Default 0.
    Q_PROPERTY(double smoothing READ smoothing WRITE setSmoothing NOTIFY smoothingChanged FINAL)
    Q_PROPERTY(QVariant shownValue READ shownValue NOTIFY shownValueChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)

public:
    explicit MotionVariable(QObject *parent = nullptr);
    ~MotionVariable() override;

    QString name() const { return m_name; }
    void setName(const QString &name);
    QString type() const { return kind().name; }
    void setType(const QString &type);
    QVariant value() const { return m_value; }
    void setValue(const QVariant &value);
    double smoothing() const { return m_smoothing; }
    void setSmoothing(double ms);
    QVariant shownValue() const { return m_shown; }
    MotionGroup *group() const;
    void setGroup(MotionGroup *group);

    /// `given` in the variable's type. Nothing, after a warning, if it cannot have it.
    std::optional<QVariant> accept(const QVariant &given) const;
    /// What a text shows for it. `decimals` is as for `format::variableText`.
    QString shownText(int decimals) const;
    /// While a scene loads, a new value shows at once.
    void setLoading(bool loading) { m_loading = loading; }

signals:
    void nameChanged();
    void typeChanged();
    void valueChanged();
    void smoothingChanged();
    void shownValueChanged();
    void groupChanged();

private:
    class Count;

    void classBegin() override { m_complete = false; }
    void componentComplete() override;

    const format::VariableKind &kind() const;
    void takeFirstValue();
    void store(const QVariant &value);
    void show(const QVariant &shown);

    QString m_name;
    /// Null until it is stated, or the variable is complete.
    const format::VariableKind *m_kind = nullptr;
    /// As QML gave it, until the variable is complete.
    QVariant m_first;
    QVariant m_value = 0.0;
    QVariant m_shown = 0.0;
    double m_smoothing = 0;
    QPointer<MotionGroup> m_group;
    std::shared_ptr<Count> m_count;
    bool m_complete = true;
    bool m_loading = false;
};

} // namespace pirouette
