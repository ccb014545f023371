#include "types/wheel/wheel_entries.h"

#include "engine/properties/value_kind.h"
#include "format/scene_assets.h"
#include "types/bad_input.h"
#include "types/wheel/model_values.h"

#include <QPointer>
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
    const QStringList notesBefore = m_notes;
    const QPointer<WheelEntries> alive(this);
    if (good) {
        takeNotes(list.notes, place);
        replaceEntries(std::move(list.entries), list.columns.textRoles);
    } else {
        warn(this, error);
    }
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

bool WheelEntries::remove(const QVariant &index)
{
    if (!checkEntryIndex(this, index, count()))
        return false;
    removeEntry(index.toInt());
    return true;
}

} // namespace pirouette
