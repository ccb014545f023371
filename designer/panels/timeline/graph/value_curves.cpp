#include "panels/timeline/graph/value_curves.h"

#include "editor/stage_items.h"
#include "format/item_values.h"

#include <QQmlProperty>

namespace pirouette::designer {

namespace {

/// Every few pixels, and on both sides of each key, so that corners and jumps are sharp.
QList<double> timesToSample(const LaneLayout &layout, const format::Timeline &tracks)
{
    constexpr int stride = 3;
    const double first = std::max(0.0, layout.timeAt(0));
    const double last = layout.timeAt(layout.viewport().width());
    QList<double> times{first};
    for (int x = 0; x < layout.viewport().width() + stride; x += stride)
        times.append(std::max(first, layout.timeAt(x)));
    QList<double> corners = partTimes(tracks);
    corners.removeIf([&](double time) { return time < first || time > last; });
    for (const double corner : corners.size() < times.size() ? corners : QList<double>())
        times << std::max(first, corner - 0.01) << corner;
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

bool trackMoves(const format::Track &track, const QString &property)
{
    return track.property == property || std::ranges::any_of(track.clips, [&](const format::Clip &clip) {
               return (clip.tweenPosition && (property == u"x" || property == u"y")) ||
                      (clip.tweenRotation && property == u"rotation") || (clip.tweenScale && property == u"scale");
           });
}

} // namespace

void ValueCurves::refresh(const LaneLayout &layout)
{
    Editor &editor = *layout.editor();
    const QList<ValueCurve> before = std::exchange(m_curves, {});
    m_hasMore = false;
    QHash<QString, QList<format::Track>> tracksOf;
    for (const format::Track &track : editor.timeline().tracks) {
        if (const QString item = editor.cast().shownItem(track.target); editor.isSelected(item))
            tracksOf[item].append(track);
    }
    format::Timeline tracks;
    for (qsizetype index = 0; index < editor.selection().items.size() && !m_hasMore; ++index) {
        const QString &id = editor.selection().items.at(index);
        list(editor, id, tracksOf.value(id));
        tracks.tracks += tracksOf.value(id);
    }
    QStringList names;
    for (const ValueCurve &curve : std::as_const(m_curves))
        names.append(curve.name());
    const QList<double> times = timesToSample(layout, tracks);
    if (std::tie(names, times, tracks, editor.scene().items) == std::tie(m_names, m_times, m_tracks, m_items)) {
        for (qsizetype index = 0; index < m_curves.size(); ++index)
            m_curves[index].values = before.at(index).values;
        return;
    }
    std::tie(m_names, m_times, m_tracks, m_items) = std::tie(names, times, tracks, editor.scene().items);
    if (m_curves.isEmpty())
        return;
    QList<QQmlProperty> properties;
    for (const ValueCurve &curve : std::as_const(m_curves))
        properties.append(QQmlProperty(StageItems(editor).live(curve.item), curve.field.name));
    editor.sample(tracks, times, [&] {
        for (qsizetype index = 0; index < m_curves.size(); ++index)
            m_curves[index].values.append(properties.at(index).read().toDouble());
    });
}

void ValueCurves::toggle(const QString &name)
{
    if (!m_hidden.remove(name))
        m_hidden.insert(name);
}

void ValueCurves::list(const Editor &editor, const QString &id, const QList<format::Track> &tracks)
{
    const format::Item &item = *editor.items().find(id);
    for (const format::Field &field : format::kindOf(item).fields) {
        const bool isNumber = field.type == format::Field::Type::Number || field.type == format::Field::Type::Integer;
        if (!isNumber || std::ranges::none_of(tracks, [&](const auto &track) { return trackMoves(track, field.name); }))
            continue;
        m_hasMore = m_curves.size() == most;
        if (m_hasMore)
            return;
        ValueCurve curve{.item = id, .label = item.name + u' ' + field.label, .field = field};
        for (const format::Track &track : tracks) {
            if (track.property == field.name && !track.additive)
                curve.keys = track.keys;
        }
        std::ranges::stable_sort(curve.keys, {}, &format::Key::time);
        for (format::Key &key : curve.keys) {
            if (!key.value.value.isValid())
                key.value.value = format::propertyValue(item, field.name);
        }
        curve.hidden = m_hidden.contains(curve.name());
        m_curves.append(curve);
    }
}

} // namespace pirouette::designer
