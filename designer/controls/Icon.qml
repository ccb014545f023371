import Pirouette.Designer
import QtQuick

/// One of `Icons` by `name`, or any SVG `path` on a grid of 24 by 24.
IconPainter {
    property string name
    property int size: Theme.iconSize

    implicitWidth: size
    implicitHeight: size
    path: Icons.paths[name] ?? ""
    filled: Icons.solid.includes(name)
    color: Theme.textMuted
}
