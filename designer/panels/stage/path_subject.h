#pragma once

#include "document/path_nodes.h"
#include "editor/editor.h"

#include <QTransform>

#include <memory>

namespace pirouette::designer {

/// What the path tool works on, as it stands at one moment: a path item, or a clip's way.
class PathSubject
{
public:
    virtual ~PathSubject() = default;

    /// In the scene's coordinates.
    const Contours &contours() const { return m_contours; }
    /// Whether the node must stay where it is.
    virtual bool isFixed(NodeIndex) const { return false; }
    /// Replaces the contours in one undo step, which takes the place of any earlier one of the same gesture. It
    /// refuses, and says why, what a file could not hold.
    void write(const QString &label, const Contours &contours);

protected:
    explicit PathSubject(Editor &editor) : m_editor(editor) {}

    /// `own` is in the coordinates that `m_toScene` maps from.
    virtual void store(format::Scene &scene, const Contours &own) const = 0;

    Editor &m_editor;
    QTransform m_toScene;
    Contours m_contours;
};

/// The id of the one selected item if it is a path, or of the one selected clip if it moves an item. Else empty.
QString selectedPathId(const Editor &editor);

/// Of the path item or the clip with that id. Null if there is none, or if the clip goes nowhere.
std::unique_ptr<PathSubject> pathSubject(Editor &editor, const QString &id);

/// What the pen draws. The item with that id is made once there are two points; and it is filled once
/// they are closed.
std::unique_ptr<PathSubject> drawnSubject(Editor &editor, const QString &id);

} // namespace pirouette::designer
