#include "panels/stage/path_subject.h"

#include "document/item_edits.h"
#include "document/item_geometry.h"
#include "document/item_links.h"
#include "document/scene_lookup.h"
#include "document/timeline/clip_edits.h"
#include "editor/stage_items.h"
#include "format/path_text.h"
#include "panels/stage/motion_path.h"
#include "visuals/shapes/outlines.h"

namespace pirouette::designer {

namespace {

constexpr double penWidth = 4;

/// Gives the item this outline, in its present coordinates, and a box that just holds it.
void reshapePath(format::Item &item, const Contours &own)
{
    const double half = format::propertyValue(item, "borderWidth").toDouble() / 2;
    const QRectF bounds = shapeOf(own).boundingRect();
    format::setPropertyValue(item, "path",
                             pathTextOf(mapped(own, QTransform::fromTranslate(-bounds.x(), -bounds.y()))));
    format::setPropertyValue(item, "fillMode", "stretch");
    setBox(item, bounds.adjusted(-half, -half, half, half));
}

class ItemOutline : public PathSubject
{
public:
    ItemOutline(Editor &editor, const QString &id) : PathSubject(editor), m_id(id)
    {
        const StageItems items(editor);
        const format::Item *item = editor.items().find(id);
        const QQuickItem *live = items.live(id);
        if (!item || !live)
            return;
        // A path has no keys, so it is always edited at its size at rest.
        const QSizeF size = frameOf(*item).size();
        m_toScene = fitInto({{}, size}, {{}, live->size()}, false) * items.toScene(live);
        const Contours given = contoursOf(format::propertyValue(*item, "path").toString());
        const QRectF area = outlineArea(size, format::propertyValue(*item, "borderWidth").toDouble());
        const bool keepsShape = format::propertyValue(*item, "fillMode") != "stretch";
        m_contours = mapped(given, fitInto(shapeOf(given).boundingRect(), area, keepsShape) * m_toScene);
    }

protected:
    void store(format::Scene &scene, const Contours &own) const override
    {
        format::Item *item = editById(scene.items, m_id);
        if (!item)
            return;
        const format::Item before = *item;
        reshapePath(*item, own);
        format::Item moved = before;
        shiftItem(moved, frameOf(*item).topLeft() - frameOf(before).topLeft());
        carryMotion(scene, {{m_id, {before, moved}}});
    }

    QString m_id;
};

class DrawnOutline : public ItemOutline
{
public:
    using ItemOutline::ItemOutline;

protected:
    void store(format::Scene &scene, const Contours &own) const override
    {
        if (own.isEmpty())
            return removeItems(scene, {m_id});
        const format::ItemKind &kind = *format::findByName(format::itemKinds(), u"path");
        const QVariant ink = kind.field(u"color")->defaultValue;
        if (!findById(scene.items, m_id)) {
            format::Item item = newItem(scene, kind);
            item.id = m_id;
            item.properties = {{"color", QColor(Qt::transparent)}, {"borderWidth", penWidth}, {"borderColor", ink}};
            scene.items.append(item);
        }
        format::Item &item = *editById(scene.items, m_id);
        if (own.last().closed && format::propertyValue(item, "color").value<QColor>().alpha() == 0)
            format::setPropertyValue(item, "color", ink);
        ItemOutline::store(scene, own);
    }
};

/// Turns, scales and moves `from` onto `to`, as a clip does its path.
QTransform layOn(const QLineF &from, const QLineF &to)
{
    const double growth = to.length() / from.length();
    return QTransform::fromTranslate(to.x1(), to.y1())
        .rotate(from.angle() - to.angle())
        .scale(growth, growth)
        .translate(-from.x1(), -from.y1());
}

/// The way of the item's centre, counted from where it begins.
class ClipWay : public PathSubject
{
public:
    ClipWay(Editor &editor, const format::Track &track, const format::Clip &clip) : PathSubject(editor), m_id(clip.id)
    {
        const StageItems items(editor);
        const QString itemId = editor.cast().shownItem(track.target);
        const QPolygonF ends = traceCentre(editor, straightened(track, clip), itemId, {0, 1});
        if (ends.size() < 2)
            return;
        const QTransform intoParent = sceneTransform(editor.items(), editor.items().find(itemId)->parent).inverted();
        const QLineF ownEnds = intoParent.map(QLineF(ends[0], ends[1]));
        const QPointF way = ownEnds.p2() - ownEnds.p1();
        m_toScene =
            QTransform::fromTranslate(ownEnds.x1(), ownEnds.y1()) * items.toScene(items.live(itemId)->parentItem());

        Contours own = contoursOf(clip.path);
        if (own.isEmpty()) {
            const QPointF bulge = QPointF(way.y(), -way.x()) * clip.arc * 4 / 3;
            own = {{{{.out = clip.arc == 0 ? QPointF() : bulge + way / 3},
                     {.point = way, .in = clip.arc == 0 ? QPointF() : bulge - way / 3}}}};
        }
        const Contour &last = own.last();
        const QLineF given(own.first().nodes.first().point,
                           last.nodes.at(last.segmentCount() % last.nodes.size()).point);
        if (given.isNull() && !clip.path.isEmpty())
            m_contours = mapped(own, QTransform::fromTranslate(-given.x1(), -given.y1()) * m_toScene);
        else if (ownEnds.length() >= 1)
            m_contours = mapped(own, layOn(given, {{}, way}) * m_toScene);
    }

    bool isFixed(NodeIndex index) const override
    {
        const Contour &last = m_contours.last();
        return index == NodeIndex() ||
               index == NodeIndex{m_contours.size() - 1, last.segmentCount() % last.nodes.size()};
    }

protected:
    void store(format::Scene &scene, const Contours &own) const override
    {
        const QList<PathNode> nodes = own.value(0).nodes;
        const bool isStraight = own.size() <= 1 && nodes.size() <= 2 && std::ranges::all_of(nodes, &PathNode::isCorner);
        for (format::Track &track : m_editor.timelineIn(scene).tracks) {
            if (format::Clip *clip = editById(track.clips, m_id)) {
                clip->path = isStraight ? QString() : pathTextOf(own);
                clip->arc = 0;
            }
        }
    }

private:
    /// A timeline that is at the clip's two places at 0 and 1 ms, and does nothing else.
    static format::Timeline straightened(format::Track track, const format::Clip &clip)
    {
        const format::Clip fixed = withFixedBeginnings(clip, track).first();
        const format::Clip straight{.id = clip.id,
                                    .duration = 1,
                                    .from = fixed.from,
                                    .to = clip.to,
                                    .fromOffset = fixed.fromOffset,
                                    .toOffset = clip.toOffset,
                                    .tweenRotation = false,
                                    .tweenScale = false};
        track.clips = {straight};
        return {.tracks = {track}};
    }

    QString m_id;
};

std::pair<const format::Track *, const format::Clip *> movingClip(const Editor &editor, const QString &id)
{
    for (const format::Track &track : editor.timeline().tracks) {
        const format::Clip *clip = findById(track.clips, id);
        if (clip && !track.additive && clip->tweenPosition &&
            editor.items().find(editor.cast().shownItem(track.target)))
            return {&track, clip};
    }
    return {};
}

} // namespace

void PathSubject::write(const QString &label, const Contours &contours)
{
    const Contours own = mapped(contours, m_toScene.inverted());
    if (QString error; !own.isEmpty() && !format::plainPathText(pathTextOf(own), &error))
        return m_editor.inform(Editor::tr("A path cannot have more than %1 segments or %2 characters.")
                                   .arg(format::mostPathSegments)
                                   .arg(format::longestPathText));
    m_editor.document()->revise(label, [&](format::Scene &scene) { store(scene, own); }, "pathGesture");
}

QString selectedPathId(const Editor &editor)
{
    const Selection &selection = editor.selection();
    if (selection.parts.size() == 1 && movingClip(editor, *selection.parts.begin()).second)
        return *selection.parts.begin();
    const format::Item *item = selection.items.size() == 1 ? editor.items().find(selection.items.first()) : nullptr;
    const bool isPath = item && format::kindOf(*item).firstOf(format::Field::Type::Path);
    return isPath && !StageItems(editor).isLocked(item->id) ? item->id : QString();
}

std::unique_ptr<PathSubject> pathSubject(Editor &editor, const QString &id)
{
    std::unique_ptr<PathSubject> subject;
    if (const auto [track, clip] = movingClip(editor, id); clip)
        subject = std::make_unique<ClipWay>(editor, *track, *clip);
    else
        subject = std::make_unique<ItemOutline>(editor, id);
    return subject->contours().isEmpty() ? nullptr : std::move(subject);
}

std::unique_ptr<PathSubject> drawnSubject(Editor &editor, const QString &id)
{
    return std::make_unique<DrawnOutline>(editor, id);
}

} // namespace pirouette::designer
