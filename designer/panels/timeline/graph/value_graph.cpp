#include "panels/timeline/graph/value_graph.h"

#include "controls/curves/curve_fitting.h"
#include "document/item_geometry.h"
#include "document/timeline/curve_edits.h"
#include "document/timeline/part_edits.h"
#include "panels/timeline/graph/plot_painter.h"
#include "panels/timeline/lane_painter.h"

#include <QPainter>

namespace pirouette::designer {

namespace {

constexpr double graphReach = 8;

/// The key or handle that is nearest to `point`, if any is within reach.
template <typename Mark>
std::optional<Mark> markAt(const QList<Mark> &marks, QPointF point)
{
    const auto distance = [&](const Mark &mark) { return QLineF(mark.at, point).length(); };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    return nearest != marks.end() && distance(*nearest) <= graphReach ? std::optional(*nearest) : std::nullopt;
}

} // namespace

ValueGraph::ValueGraph(QQuickItem *parent) : TimeCanvas(parent)
{
    connect(this, &QQuickItem::visibleChanged, this, &ValueGraph::replot);
    connect(this, &TimeCanvas::viewChanged, this, [this] {
        connect(view(), &LaneLayout::viewChanged, this, &ValueGraph::replot);
        connect(view(), &LaneLayout::partsChanged, this, &ValueGraph::replot);
    });
}

void ValueGraph::paint(QPainter *painter)
{
    if (!view())
        return;
    LanePainter(*painter, layout(), style(), {}).paintGround(size());
    paintPlot(*painter, m_plot, layout(), style());
    if (m_gesture)
        paintMarquee(*painter, style(), m_gesture->marquee);
}

void ValueGraph::replot()
{
    if (!isVisible() || !view() || !view()->editor() || !editor().animating())
        return;
    m_plot.refresh(layout(), style().font, isEditing());
    emit plotted();
    update();
}

void ValueGraph::press(const QMouseEvent &event)
{
    const QPointF point = event.position();
    for (qsizetype curve = 0; curve < m_plot.legend().size(); ++curve) {
        if (m_plot.legend().at(curve).contains(point)) {
            m_plot.toggle(curve);
            return replot();
        }
    }
    const PartIds before = editor().selection().parts;
    const bool extends = event.modifiers().testFlag(Qt::ShiftModifier);
    Gesture gesture{.pressPoint = point, .key = markAt(m_plot.keys(), point), .kept = extends ? before : PartIds()};
    const auto handle = markAt(m_plot.handles(), point);
    if (handle && (!gesture.key || QLineF(handle->at, point).length() < QLineF(gesture.key->at, point).length())) {
        gesture.handle = handle;
        gesture.key.reset();
    } else if (!gesture.key) {
        selectKeys(gesture.kept);
    } else if (!before.contains(gesture.key->id)) {
        selectKeys(gesture.kept + PartIds{gesture.key->id});
    }
    if (event.button() == Qt::RightButton)
        emit menuRequested();
    else
        m_gesture = gesture;
}

void ValueGraph::drag(const QMouseEvent &event)
{
    if (!m_gesture || (!m_gesture->moved && (event.position() - m_gesture->pressPoint).manhattanLength() < 4))
        return;
    m_gesture->moved = true;
    const Gesture gesture = *m_gesture;
    if (gesture.handle)
        return dragHandle(*gesture.handle, event.position());
    if (gesture.key)
        return dragKeys(gesture, event.position() - gesture.pressPoint, event.modifiers());
    m_gesture->marquee = QRectF(gesture.pressPoint, event.position()).normalized();
    PartIds ids = gesture.kept;
    for (const ValuePlot::KeyPoint &key : m_plot.keys()) {
        if (m_gesture->marquee.contains(key.at))
            ids.insert(key.id);
    }
    selectKeys(ids);
    update();
}

void ValueGraph::release()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->key && !gesture->moved) {
        const PartIds picked{gesture->key->id};
        selectKeys(gesture->kept.contains(picked) ? gesture->kept - picked : gesture->kept + picked);
    }
    replot();
}

void ValueGraph::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    m_gesture.reset();
    if (event->button() != Qt::LeftButton || point.y() < LaneLayout::laneHeight())
        return;
    if (const auto key = markAt(m_plot.keys(), point))
        return editor().transport()->seek(key->time);
    editor().transport()->seek(frameAt(point.x(), event->modifiers()));
    for (qsizetype index = 0; index < m_plot.curves().size(); ++index) {
        const ValueCurve curve = m_plot.curves().at(index);
        const auto isNear = [&](QPointF at) { return QLineF(at, point).length() <= graphReach; };
        // A first key would hide the clips that move this number.
        if (!curve.hidden && !curve.keys.isEmpty() && std::ranges::any_of(m_plot.lineOf(index), isNear)) {
            const QStringList items = editor().selection().items;
            return editor().together([&] {
                m_actions->addKeys(curve.item, {curve.field.name});
                editor().select({.items = items, .parts = editor().selection().parts, .inTimeline = true});
            });
        }
    }
}

void ValueGraph::selectKeys(const PartIds &ids)
{
    editor().select({.items = editor().selection().items, .parts = ids, .inTimeline = true});
}

void ValueGraph::dragKeys(const Gesture &gesture, QPointF by, Qt::KeyboardModifiers modifiers)
{
    if (modifiers & Qt::ShiftModifier)
        (std::abs(by.x()) > std::abs(by.y()) ? by.ry() : by.rx()) = 0;
    const double later = by.x() == 0 ? 0 : frameAt(gesture.key->at.x() + by.x(), modifiers) - gesture.key->time;
    const PartIds ids = editor().selection().parts;
    QHash<QString, qsizetype> curveOf;
    for (const ValuePlot::KeyPoint &key : m_plot.keys())
        curveOf.insert(key.id, key.curve);
    const auto change = [&](format::Timeline &timeline) {
        editParts(timeline, ids, [&]<typename Part>(Part &key, const format::Track *) {
            if constexpr (std::is_same_v<Part, format::Key>) {
                const qsizetype curve = curveOf.value(key.id, -1);
                if (curve < 0 || by.y() == 0 || !key.value.value.isValid())
                    return;
                const format::Field &field = m_plot.curves().at(curve).field;
                const double wanted = m_plot.valueAt(curve, m_plot.yOf(curve, key.value.value.toDouble()) + by.y());
                const double value = tidyShare(std::round(wanted / field.step) * field.step);
                key.value.value = format::acceptValue(field, std::clamp(value, field.minimum, field.maximum))
                                      .value_or(key.value.value);
            }
        });
        moveParts(timeline, ids, later);
    };
    editor().editTimeline(tr("Move key"), change, QStringLiteral("graph"));
}

void ValueGraph::dragHandle(const ValuePlot::Handle &handle, QPointF point)
{
    const QPointF way = handle.to - handle.from;
    curves::Bezier bezier = handle.bezier;
    (handle.isFirst ? bezier.x1 : bezier.x2) =
        tidyCurveNumber(std::clamp((layout().timeAt(point.x()) - handle.from.x()) / way.x(), 0.0, 1.0));
    (handle.isFirst ? bezier.y1 : bezier.y2) =
        tidyCurveNumber((m_plot.valueAt(handle.curve, point.y()) - handle.from.y()) / way.y());
    const auto change = [&](format::Timeline &timeline) {
        editParts(timeline, {handle.id}, [&](auto &key, const format::Track *) {
            if constexpr (requires { key.curve; })
                key.curve = curveOfShape({bezier});
        });
    };
    editor().editTimeline(tr("Change curve"), change, QStringLiteral("graph"));
}

} // namespace pirouette::designer
