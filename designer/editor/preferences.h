#pragma once

#include <QDir>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// What the designer remembers between runs.
class Preferences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application owns the preferences.")

public:
    explicit Preferences(const QDir &folder) : m_folder(folder) {}

    /// `fallback` unless a positive size was stored.
    Q_INVOKABLE int size(const QString &name, int fallback) const;
    Q_INVOKABLE void setSize(const QString &name, int size) { store("sizes/" + name, size); }
    Q_INVOKABLE bool maximised() const { return read().value("maximised").toBool(); }
    Q_INVOKABLE void setMaximised(bool maximised) { store("maximised", maximised); }

    QStringList recentFiles() const { return read().value("recentFiles").toStringList(); }
    void setRecentFiles(const QStringList &paths) { store("recentFiles", paths); }

signals:
    /// Once for each run of failures to store them.
    void failed(const QString &error);

private:
    QVariantMap read() const;
    void store(const QString &key, const QVariant &value);

    QDir m_folder;
    bool m_failing = false;
};

} // namespace pirouette::designer
