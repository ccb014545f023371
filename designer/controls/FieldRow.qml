import QtQuick
import QtQuick.Layouts

/// A label, followed by its children in a RowLayout. Give a field `Layout.fillWidth`.
RowLayout {
    id: root

    /// Without one, the fields take the whole width.
    property string label
    /// Explains the row while the pointer is on its label.
    property string tip

    spacing: Theme.small
    Layout.fillWidth: true

    Caption {
        visible: root.label !== ""
        text: root.label
        color: Theme.textMuted
        Layout.minimumWidth: Theme.labelWidth
        Layout.maximumWidth: Theme.labelWidth
        Layout.preferredHeight: Theme.controlHeight
        Layout.alignment: Qt.AlignTop

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.tip
            visible: hover.hovered && root.tip !== ""
        }
    }
}
