#pragma once

#include <QQmlPropertyMap>

#include <functional>

namespace pirouette {

/// Values by name that QML can read, bind to and write.
class ValueMap : public QQmlPropertyMap
{
    Q_OBJECT

public:
    /// Gives what is stored in place of a value that is written.
    using Filter = std::function<QVariant(const QString &name, const QVariant &value)>;

    explicit ValueMap(QObject *parent, Filter filter = {}) : QQmlPropertyMap(this, parent), m_filter(std::move(filter))
    {
    }

protected:
    QVariant updateValue(const QString &name, const QVariant &value) override
    {
        return m_filter ? m_filter(name, value) : value;
    }

private:
    Filter m_filter;
};

} // namespace pirouette
