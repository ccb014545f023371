#pragma once

#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// What the designer remembers between runs.
class Preferences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application owns the preferences.")

public:
    explicit Preferences(const QString &filePath) : m_settings(filePath, QSettings::IniFormat) {}

    /// `fallback` unless a positive size was stored.
    Q_INVOKABLE int size(const QString &name, int fallback) const
    {
        const int stored = m_settings.value("sizes/" + name).toInt();
        return stored > 0 ? stored : fallback;
    }
    Q_INVOKABLE void setSize(const QString &name, int size) { m_settings.setValue("sizes/" + name, size); }
    Q_INVOKABLE bool maximised() const { return m_settings.value("maximised").toBool(); }
    Q_INVOKABLE void setMaximised(bool maximised) { m_settings.setValue("maximised", maximised); }

    QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void setRecentFiles(const QStringList &paths) { m_settings.setValue("recentFiles", paths); }

private:
    QSettings m_settings;
};

} // namespace pirouette::designer
