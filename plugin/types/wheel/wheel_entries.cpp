#include "types/wheel/wheel_entries.h"

#include "engine/properties/value_kind.h"
#include "format/scene_assets.h"
#include "types/bad_input.h"
#include "types/wheel/view_roles.h"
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

void WheelEntries::state(QVariant &setting, const QVariant &value, void (WheelEntries::*signal)())
{
    QVariant plain = plainValue(value);
    if (plain.typeId() == QMetaType::QStringList)
        plain = plain.toList();
    change(setting, plain, signal);
}

void WheelEntries::componentComplete()
{
    m_complete = true;
    reload();
}

format::EntryList WheelEntries::read(QString *place) const
{
    if (m_source.isEmpty())
        return format::readEntryText(m_text, m_settings);
    const QQmlContext *context = qmlContext(this);
    const QUrl url = context ? context->resolvedUrl(m_source) : m_source;
    const QString path = format::filePathOf(url);
    *place = (path.isEmpty() ? url.toString() : path) + ": ";
    if (path.isEmpty())
        return {.error = {"source must be a local or qrc: file; fetch any other into text"}};
    format::EntryList list = format::readEntryFile(path, m_settings);
    if (list.columns.image < 0)
        return list;
    for (QVariantMap &entry : list.entries) {
        const QString image = entry.value(format::role::image).toString();
        if (!image.isEmpty() && format::isLocalAsset(image))
            entry.insert(format::role::image, format::resolveAsset(image, url).toString());
    }
    return list;
}

bool WheelEntries::reload()
{
    QString place;
    format::EntryList list = read(&place);
    const bool good = !list.refused();
    const QString error = good ? QString() : place + format::explain(list.error);
    const bool errorChanged = std::exchange(m_error, error) != error;
    const int countBefore = count();
    const QStringList notesBefore = m_notes;
    const QPointer<WheelEntries> alive(this);
    if (good) {
        takeNotes(list.notes, place);
        adopt(std::move(list));
    } else {
        warn(this, error);
    }
    if (alive && count() != countBefore)
        emit countChanged();
    if (alive && m_notes != notesBefore)
        emit notesChanged();
    if (alive && errorChanged)
        emit errorStringChanged();
    return good;
}

void WheelEntries::takeNotes(const QList<format::Remark> &notes, const QString &place)
{
    const QStringList warned = std::exchange(m_warnings, {});
    m_notes.clear();
    for (const format::Remark &note : notes) {
        m_notes.append(format::explain(note));
        if (note.changesDraw)
            m_warnings.append(place + m_notes.last());
    }
    for (const QString &warning : QStringList(m_warnings)) {
        if (!warned.contains(warning))
            warn(this, warning);
    }
}

void WheelEntries::adopt(format::EntryList list)
{
    const QPointer<WheelEntries> alive(this);
    const qsizetype rolesBefore = m_roles.size();
    beginResetModel();
    if (!alive)
        return;
    m_entries = std::move(list.entries);
    m_roles += list.columns.textRoles;
    m_roles.removeAll(QString());
    m_roles.removeDuplicates();
    if (m_roles.size() == rolesBefore)
        endResetModel();
    else
        resetWithNewRoles(*this, [this] { endResetModel(); });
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
