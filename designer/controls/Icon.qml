import Pirouette.Designer
import QtQuick

/// One of `Icons`, by `name`.
IconPainter {
    property string name
    property int size: Theme.iconSize

    implicitWidth: size
    implicitHeight: size
    path: Icons.paths[name] ?? ""
    filled: Icons.solid.includes(name)
    color: Theme.textMuted
}
