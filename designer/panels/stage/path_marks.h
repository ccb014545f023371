#pragma once

#include "panels/stage/path_tool.h"

namespace pirouette::designer {

/// What to draw for the path tool. Each is for a PathMultiline, in the scene's coordinates times the zoom.
class PathMarks : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Set once, at creation.
    Q_PROPERTY(pirouette::designer::PathTool *tool READ tool WRITE setTool NOTIFY changed REQUIRED FINAL)
    /// With the segment that the pen would add.
    Q_PROPERTY(QVariant outline MEMBER m_outline NOTIFY changed FINAL)
    Q_PROPERTY(QVariant points MEMBER m_points NOTIFY changed FINAL)
    Q_PROPERTY(QVariant selected MEMBER m_selected NOTIFY changed FINAL)
    Q_PROPERTY(QVariant arms MEMBER m_arms NOTIFY changed FINAL)
    Q_PROPERTY(QVariant handles MEMBER m_handles NOTIFY changed FINAL)
    Q_PROPERTY(QVariant aim MEMBER m_aim NOTIFY changed FINAL)
    Q_PROPERTY(QVariant guides MEMBER m_guides NOTIFY changed FINAL)

public:
    using QObject::QObject;

    PathTool *tool() const { return m_tool; }
    void setTool(PathTool *tool);

signals:
    void changed();

private:
    static QVariant noLines() { return QVariant::fromValue(QList<QPolygonF>()); }
    void refresh();

    PathTool *m_tool = nullptr;
    QVariant m_outline = noLines();
    QVariant m_points = noLines();
    QVariant m_selected = noLines();
    QVariant m_arms = noLines();
    QVariant m_handles = noLines();
    QVariant m_aim = noLines();
    QVariant m_guides = noLines();
};

} // namespace pirouette::designer
