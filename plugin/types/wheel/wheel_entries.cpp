#include "types/wheel/wheel_entries.h"

#include "format/scene_assets.h"
#include "types/bad_input.h"
#include "types/wheel/wheel_model.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace pirouette {

template <typename Value>
void WheelEntries::change(Value &field, const Value &value, void (WheelEntries::*signal)())
{
    if (field == value)
        return;
    field = value;
    const QPointer<WheelEntries> alive(this);
    if (m_complete)
        reload();
    if (alive)
        (this->*signal)();
}

void WheelEntries::setSource(const QUrl &source)
{
    change(m_source, source, &WheelEntries::sourceChanged);
}

void WheelEntries::setText(const QString &text)
{
    change(m_text, text, &WheelEntries::textChanged);
}

void WheelEntries::setEncoding(const QString &encoding)
{
    change(m_encoding, encoding, &WheelEntries::encodingChanged);
}

void WheelEntries::componentComplete()
{
    m_complete = true;
    reload();
}

std::optional<format::EntryList> WheelEntries::read(QString *error) const
{
    if (m_source.isEmpty())
        return format::readEntryText(m_text, error);
    const QQmlContext *context = qmlContext(this);
    const QUrl url = context ? context->resolvedUrl(m_source) : m_source;
    const QString path = format::filePathOf(url);
    if (path.isEmpty()) {
        *error = url.toString() + QLatin1String(": source must be a local or qrc: file; fetch any other into text");
        return std::nullopt;
    }
    std::optional<format::EntryList> list = format::readEntryFile(path, m_encoding, error);
    if (!list || !list->roles.contains(format::role::image))
        return list;
    for (QVariantMap &entry : list->entries) {
        const QString image = entry.value(format::role::image).toString();
        if (!image.isEmpty() && format::isLocalAsset(image))
            entry.insert(format::role::image, format::resolveAsset(image, url).toString());
    }
    return list;
}

bool WheelEntries::reload()
{
    QString error;
    std::optional<format::EntryList> list = read(&error);
    const bool errorChanged = std::exchange(m_error, error) != error;
    const int countBefore = count();
    const QPointer<WheelEntries> alive(this);
    if (list) {
        beginResetModel();
        m_entries = std::move(list->entries);
        m_roles += list->roles;
        m_roles.removeDuplicates();
        endResetModel();
    } else {
        warn(this, error);
    }
    if (alive && count() != countBefore)
        emit countChanged();
    if (alive && errorChanged)
        emit errorStringChanged();
    return list.has_value();
}

QVariant WheelEntries::get(const QVariant &index) const
{
    return checkEntryIndex(this, index, count()) ? format::completeEntry(m_entries[index.toInt()]) : QVariantMap();
}

bool WheelEntries::remove(const QVariant &index)
{
    if (!checkEntryIndex(this, index, count()))
        return false;
    const QPointer<WheelEntries> alive(this);
    beginRemoveRows({}, index.toInt(), index.toInt());
    m_entries.removeAt(index.toInt());
    endRemoveRows();
    if (alive)
        emit countChanged();
    return true;
}

QVariant WheelEntries::data(const QModelIndex &index, int role) const
{
    const QString name = m_roles.value(role - Qt::UserRole);
    if (!index.isValid() || index.row() >= count() || name.isEmpty())
        return {};
    return format::completeEntry(m_entries[index.row()]).value(name, QString());
}

QHash<int, QByteArray> WheelEntries::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int i = 0; i < m_roles.size(); ++i)
        names.insert(Qt::UserRole + i, m_roles[i].toUtf8());
    return names;
}

} // namespace pirouette
