import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// A ColumnLayout that scrolls when it is taller than its place.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing

    contentHeight: column.implicitHeight
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    T.ScrollBar.vertical: ThinScrollBar {}

    ColumnLayout {
        id: column

        width: root.width
        spacing: 0
    }
}
