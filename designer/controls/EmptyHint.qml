import QtQuick
import QtQuick.Layouts

/// What an empty panel shows: what to do next. Children, such as a button, go under the text.
ColumnLayout {
    id: root

    property string iconName
    property string title
    property string text

    spacing: Theme.small + Theme.tiny

    Icon {
        visible: name !== ""
        name: root.iconName
        size: Theme.huge
        color: Theme.textFaint
        Layout.alignment: Qt.AlignHCenter
    }
    Caption {
        visible: text !== ""
        text: root.title
        font: Theme.strongFont
        color: Theme.textMuted
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }
    Caption {
        text: root.text
        color: Theme.textFaint
        wrapMode: Text.Wrap
        lineHeight: 1.2
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }
}
