#pragma once

#include "scene/logic/logic_part.h"

namespace pirouette {

/// Ties a property to a reading or a condition. It acts as a part of a MotionTriggers.
class PIROUETTE_EXPORT MotionBinding : public pirouette::LogicPart
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY changed FINAL)
    Q_PROPERTY(QString property READ propertyName WRITE setPropertyName NOTIFY changed FINAL)
    /// The rest are as in a scene file.
    Q_PROPERTY(QString read READ read WRITE setRead NOTIFY changed FINAL)
    Q_PROPERTY(QString test READ test WRITE setTest NOTIFY changed FINAL)
    Q_PROPERTY(QVariant value READ value WRITE setValue NOTIFY changed FINAL)
    Q_PROPERTY(double factor READ factor WRITE setFactor NOTIFY changed FINAL)
    Q_PROPERTY(double offset READ offset WRITE setOffset NOTIFY changed FINAL)

public:
    using LogicPart::LogicPart;

    QObject *target() const { return m_live.target; }
    void setTarget(QObject *target) { change(m_live.target, target); }
    QString propertyName() const { return m_live.property; }
    void setPropertyName(const QString &name) { change(m_live.property, name); }
    QString read() const { return m_live.reading.read; }
    void setRead(const QString &read) { change(m_live.reading.read, read); }
    QString test() const { return m_live.reading.test ? m_live.reading.test->name : QString(); }
    void setTest(const QString &name) { choose(m_live.reading.test, format::testKinds(), "test", name, true); }
    QVariant value() const { return m_live.reading.value; }
    void setValue(const QVariant &value) { change(m_live.reading.value, value); }
    double factor() const { return m_live.factor; }
    void setFactor(double factor)
    {
        if (checkFinite(this, "factor", factor))
            change(m_live.factor, factor);
    }
    double offset() const { return m_live.offset; }
    void setOffset(double offset)
    {
        if (checkFinite(this, "offset", offset))
            change(m_live.offset, offset);
    }

    LiveBinding live() const
    {
        LiveBinding binding = m_live;
        binding.reading.source = source();
        if (!binding.reading.test && binding.reading.value.isValid())
            binding.reading.test = &format::testKinds().first();
        return binding;
    }

private:
    LiveBinding m_live;
};

} // namespace pirouette
