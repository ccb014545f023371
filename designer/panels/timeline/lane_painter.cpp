#include "panels/timeline/lane_painter.h"

#include "panels/timeline/clip_painter.h"

#include <QPainter>
#include <QtMath>

namespace pirouette::designer {

LanePainter::LanePainter(QPainter &painter, const LaneLayout &layout, const LaneStyle &style, QStringList hovered)
    : m_painter(painter), m_editor(*layout.editor()), m_layout(layout), m_style(style), m_hovered(std::move(hovered))
{
}

void LanePainter::paint(QSizeF size)
{
    const double laneHeight = LaneLayout::laneHeight();
    paintGround(size);
    const qsizetype last = std::min<qsizetype>(m_layout.laneAt(size.height()), m_layout.laneCount() - 1);
    for (qsizetype index = m_layout.laneAt(laneHeight); index <= last; ++index)
        paintLane(index, size.width());

    const QRectF markerRow(0, 0, size.width(), laneHeight);
    fillPixels(m_painter, markerRow, m_style.sunken);
    paintGrid(markerRow);
    fillPixels(m_painter, QRectF(0, laneHeight - 1, size.width(), 1), m_style.line);
    for (const LaneShape &marker : shapesOfMarkers(m_editor.timeline(), m_layout, m_style.font, 0, size.width()))
        paintMarker(marker);
}

void LanePainter::paintGround(QSizeF size)
{
    const QRectF all({}, size);
    m_painter.setFont(m_style.font);
    fillPixels(m_painter, all, m_style.sunken);
    paintGrid(all);
    for (const LaneShape &marker : shapesOfMarkers(m_editor.timeline(), m_layout, m_style.font, 0, size.width())) {
        fillPixels(m_painter, QRectF(std::floor(m_layout.xOf(marker.span.start)), 0, 1, size.height()),
                   faded(m_style.live, 0.3));
    }
}

void LanePainter::paintGrid(const QRectF &area)
{
    // The time that the timeline lasts is a little lighter. Fills are quick only if they are opaque.
    const double start = std::max(m_layout.xOf(0), 0.0);
    const double end = std::clamp(m_layout.xOf(m_editor.transport()->length()), start, area.width());
    fillPixels(m_painter, QRectF(start, 0, end - start, area.height()), m_style.sunken.lighter(125));
    const double step = m_layout.gridStep();
    auto line = std::max<qint64>(0, static_cast<qint64>(m_layout.timeAt(0) / step));
    for (double x = 0; x < area.width(); ++line) {
        x = std::floor(m_layout.xOf(static_cast<double>(line) * step));
        fillPixels(m_painter, QRectF(x, 0, 1, area.height()), m_style.line.darker(118));
    }
}

void LanePainter::paintLane(qsizetype index, double width)
{
    const format::Timeline &timeline = m_editor.timeline();
    const LaneRow &lane = m_layout.lanes()[index];
    const QRectF row(0, m_layout.topOf(index), width, LaneLayout::laneHeight());
    if (lane.selected)
        fillPixels(m_painter, row, faded(m_style.accent, lane.nested ? 0.04 : 0.09));
    if (!m_layout.lanes().value(index + 1).nested)
        fillPixels(m_painter, QRectF(0, row.bottom() - 1, width, 1), m_style.line);
    if (const format::Track track = timeline.tracks.value(lane.track); !lane.property.isEmpty()) {
        if (track.keys.value(0).value.value.typeId() == QMetaType::QString)
            paintKeyTexts(track, row);
        else
            paintKeyLine(track, row.center().y(), width);
    }

    const QList<LaneShape> shapes = shapesOfLane(timeline, m_layout, index, 0, width);
    double reached = -HUGE_VAL;
    double lastDiamond = -HUGE_VAL;
    for (qsizetype place = 0; place < shapes.size(); ++place) {
        const LaneShape &shape = shapes[place];
        if (shape.kind != LaneShape::Clip) {
            // Zoomed far out, thousands of keys fall on the same pixels.
            if (std::abs(shape.rect.x() - lastDiamond) >= 2 || isSelected(shape)) {
                paintDiamond(shape);
                lastDiamond = shape.rect.x();
            }
            continue;
        }
        const bool fades = shape.clip && reached > shape.rect.left() + 1 && reached <= shape.rect.right();
        const bool followed = place + 1 < shapes.size() && shapes[place + 1].kind == LaneShape::Clip;
        ClipPainter(m_painter, m_layout, m_style)
            .paint(shape, timeline.tracks[lane.track], isSelected(shape) || shape.ids == m_hovered,
                   fades ? reached : shape.rect.left(), followed ? shapes[place + 1].rect.left() : HUGE_VAL);
        if (fades)
            paintCrossfade(QRectF(shape.rect.topLeft(), QPointF(reached, shape.rect.bottom())));
        reached = std::max(reached, shape.rect.right());
    }
    for (const LaneShape &shape : shapes) {
        if (shape.kind == LaneShape::Clip && isSelected(shape)) {
            m_painter.setPen(QPen(m_style.text, 1.5));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(shape.rect.adjusted(0.5, 0.25, -0.5, -0.25), ClipPainter::radius,
                                      ClipPainter::radius);
        }
    }
}

void LanePainter::paintKeyLine(const format::Track &track, double y, double width)
{
    if (track.keys.size() < 2)
        return;
    const auto [first, last] = std::ranges::minmax_element(track.keys, {}, &format::Key::time);
    const double left = std::max(m_layout.xOf(first->time), 0.0);
    const double right = std::min(m_layout.xOf(last->time), width);
    if (right > left)
        fillPixels(m_painter, QRectF(left, y - 1, right - left, 2), faded(m_style.animate, 0.35));
}

void LanePainter::paintKeyTexts(const format::Track &track, const QRectF &row)
{
    constexpr double gap = 10;
    QList<format::Key> keys = track.keys;
    std::ranges::stable_sort(keys, {}, &format::Key::time);
    m_painter.setPen(m_style.textMuted);
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const double next = index + 1 < keys.size() ? m_layout.xOf(keys.at(index + 1).time) : HUGE_VAL;
        const double left = std::max(m_layout.xOf(keys.at(index).time) + gap, 4.0);
        const double room = std::min(next, row.right()) - gap - left;
        if (room < 2 * gap)
            continue;
        const QString text = keys.at(index).value.value.toString().left(400).simplified();
        m_painter.drawText(QRectF(left, row.top(), room, row.height()), Qt::AlignVCenter | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room)));
    }
}

void LanePainter::paintCrossfade(const QRectF &overlap)
{
    const QRectF rect = overlap.adjusted(0.5, 0.5, -0.5, -0.5);
    m_painter.setPen(faded(m_style.accent, 0.8));
    m_painter.setBrush(faded(m_style.accent, 0.35));
    m_painter.drawRoundedRect(rect, ClipPainter::radius, ClipPainter::radius);
    const QRectF cross = rect.adjusted(1.5, 1.5, -1.5, -1.5);
    m_painter.setPen(faded(m_style.text, 0.8));
    m_painter.drawLine(cross.topLeft(), cross.bottomRight());
    m_painter.drawLine(cross.bottomLeft(), cross.topRight());
}

void LanePainter::paintDiamond(const LaneShape &shape)
{
    const bool summary = shape.kind == LaneShape::Summary;
    const bool selected = isSelected(shape);
    const double radius = (summary ? 5 : 6) + (shape.ids == m_hovered ? 1 : 0);
    const QPointF centre(std::floor(shape.rect.center().x()) + 0.5, shape.rect.center().y());
    paintKey(m_painter, m_style, centre, radius, summary ? m_style.textFaint : m_style.animate, selected);
}

void LanePainter::paintMarker(const LaneShape &shape)
{
    const bool selected = isSelected(shape);
    const QPointF centre(std::floor(m_layout.xOf(shape.span.start)) + 0.5, shape.rect.center().y());
    m_painter.setPen(Qt::NoPen);
    if (selected || shape.ids == m_hovered) {
        m_painter.setBrush(selected ? faded(m_style.accent, 0.35) : m_style.hover);
        m_painter.drawRoundedRect(shape.rect.adjusted(-1, -1, 1, 1), ClipPainter::radius, ClipPainter::radius);
    }
    m_painter.setBrush(selected ? m_style.text : m_style.live);
    m_painter.drawConvexPolygon(QPolygonF({{-5, -7}, {5, -7}, {5, 3}, {0, 8}, {-5, 3}}).translated(centre));
    m_painter.setBrush(m_style.ink);
    if (shape.marker->pauses) {
        for (const double x : {-2.5, 0.5})
            m_painter.drawRect(QRectF(centre + QPointF(x, -4), QSizeF(2, 6)));
    } else if (shape.marker->essential) {
        m_painter.drawEllipse(centre - QPointF(0, 1.5), 2, 2);
    }

    const QRectF room(QPointF(centre.x() + 9, shape.rect.top()), shape.rect.bottomRight());
    m_painter.setPen(selected ? m_style.text : m_style.textMuted);
    m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(shape.marker->name, Qt::ElideRight, qCeil(room.width())));
}

bool LanePainter::isSelected(const LaneShape &shape) const
{
    return std::ranges::all_of(shape.ids, [&](const QString &id) { return m_editor.selection().parts.contains(id); });
}

} // namespace pirouette::designer
