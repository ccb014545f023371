import QtQuick
import QtQuick.Templates as T

/// Code that can be scrolled and selected, but not changed.
Rectangle {
    id: root

    property alias text: code.text

    color: Theme.sunken
    radius: Theme.radius
    border.color: Theme.line

    Flickable {
        anchors.fill: parent
        anchors.margins: 1
        contentWidth: code.implicitWidth
        contentHeight: code.implicitHeight
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        TextEdit {
            id: code

            padding: Theme.large
            readOnly: true
            selectByMouse: true
            textFormat: TextEdit.PlainText
            font: Theme.codeFont
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.ink
            Accessible.name: qsTr("QML code")
        }
    }
}
