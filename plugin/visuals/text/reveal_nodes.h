#pragma once

#include "visuals/text/reveal_progress.h"

#include <QSGNode>

#include <map>
#include <memory>
#include <vector>

namespace pirouette {

/// A unit while it appears, or the part of it that lies in one line.
class UnitNode : public QSGOpacityNode
{
public:
    /// Owns `content`, and scales it about the centre of `bounds`.
    UnitNode(QSGNode *content, const QRectF &bounds, double fontSize);

    void pose(const UnitPose &pose);

private:
    QSGTransformNode *m_transform;
    QRectF m_bounds;
    double m_fontSize;
};

/// The revealed part of one layout. It keeps its nodes, so a frame makes at most one line's and a few units'.
/// It is a transform node because the software renderer loses the item's place below a plain one.
class RevealNode : public QSGTransformNode
{
public:
    void show(QQuickText &item, const ShownText &text, const RevealProgress &progress);

private:
    /// The units of a line that have settled.
    struct SettledPart {
        int length = 0;
        std::unique_ptr<QSGNode> node;
    };

    void showSettled(QQuickText &item, const ShownText &text, int end);
    static std::vector<std::unique_ptr<UnitNode>> makeUnit(QQuickText &item, const ShownText &text, int unit);

    std::vector<SettledPart> m_settled;
    std::map<int, std::vector<std::unique_ptr<UnitNode>>> m_moving;
};

} // namespace pirouette
