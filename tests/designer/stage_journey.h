#pragma once

#include "animate_journey.h"
#include "format/scene_file.h"

#include <QTest>

namespace pirouette::test {

/// A journey that begins with a given scene on the stage, at its real size.
class StageJourney : public AnimateJourney
{
public:
    /// `fields` is JSON, such as a list of items.
    explicit StageJourney(const QByteArray &fields = R"("items": [])")
    {
        startEmptyScene();
        document().reset(
            format::readScene(R"({ "version": 2, "width": 600, "height": 360, )" + fields + '}', {}).scene.value(), {},
            {});
        settle();
        press("Ctrl+0");
    }

    /// Where a point of the live item is in the scene.
    QPointF inScene(const QString &name, QPointF point) const
    {
        return live(name)->mapToItem(editor().stage()->canvas(), point);
    }
    /// Selects an item whose row may be folded away.
    void select(const QString &name)
    {
        editor().selectItems({item(name).id});
        settle();
    }
    void clickAt(QPointF point) { click(onStage(point)); }
    void dragAt(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(onStage(from), onStage(to), modifiers);
    }
};

/// The pointer moves in whole pixels, hence the usual slack.
inline bool isNear(QPointF found, QPointF wanted, double slack = 1)
{
    const bool close = QLineF(found, wanted).length() <= slack;
    if (!close)
        qInfo() << found << "is not" << wanted;
    return close;
}

} // namespace pirouette::test
