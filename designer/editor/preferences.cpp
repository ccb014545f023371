#include "editor/preferences.h"

#include "format/file_writing.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace pirouette::designer {

int Preferences::size(const QString &name, int fallback) const
{
    const int stored = read().value("sizes/" + name).toInt();
    return stored > 0 ? stored : fallback;
}

QVariantMap Preferences::read() const
{
    if (QFile file(m_folder.filePath("preferences.json")); file.open(QIODevice::ReadOnly))
        return QJsonDocument::fromJson(file.readAll()).object().toVariantMap();
    // Version 0.1 kept them here. QSettings empties its file when the disk is full, so this one is only read.
    const QSettings old(m_folder.filePath("preferences.ini"), QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : old.allKeys())
        values.insert(key, old.value(key));
    return values;
}

void Preferences::store(const QString &key, const QVariant &value)
{
    // Another designer may have stored something since.
    QVariantMap values = read();
    values.insert(key, value);
    m_folder.mkpath(".");
    const QString error =
        format::replaceFile(m_folder.filePath("preferences.json"), QJsonDocument::fromVariant(values).toJson());
    if (!std::exchange(m_failing, !error.isEmpty()) && m_failing)
        emit failed(error);
}

} // namespace pirouette::designer
