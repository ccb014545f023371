import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// A titled part of a panel, which folds. Its children go in a ColumnLayout, and `actions` at the title's right.
Item {
    id: root

    default property alias content: body.data
    property alias actions: actionRow.data
    property string title
    property bool expanded: true

    implicitHeight: header.height + (expanded ? body.implicitHeight + Theme.large : 0)
    Layout.fillWidth: true

    T.AbstractButton {
        id: header

        objectName: "section." + root.title
        width: root.width
        height: Theme.headerHeight
        text: root.title
        leftPadding: Theme.large
        rightPadding: actionRow.width + Theme.huge
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        onClicked: root.expanded = !root.expanded

        contentItem: Caption {
            text: root.title
            font: Theme.strongFont
            color: header.visualFocus ? Theme.accent : Theme.text
        }

        Icon {
            x: Theme.large + header.implicitContentWidth + Theme.tiny
            anchors.verticalCenter: parent.verticalCenter
            visible: header.hovered || !root.expanded
            name: root.expanded ? "chevronDown" : "chevronRight"
            color: Theme.textFaint
        }
    }
    Row {
        id: actionRow

        x: root.width - width - Theme.medium
        anchors.verticalCenter: header.verticalCenter
    }
    ColumnLayout {
        id: body

        x: Theme.large
        y: header.height
        width: root.width - 2 * Theme.large
        visible: root.expanded
        spacing: Theme.small + Theme.tiny
    }
    Rectangle {
        width: root.width
        height: 1
        color: Theme.line
    }
}
