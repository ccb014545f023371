import QtQuick
import Pirouette

/// A button that can be posed. It takes the mouse, touch and the keyboard.
PoseItem {
    id: button

    property string text: "Button"
    property color color: "#7c6cff"
    property color textColor: "#ffffff"
    property real radius: 12
    property real borderWidth: 0
    property color borderColor: "#ffffff"
    /// Empty is the application's font.
    property string fontFamily
    property real fontSize: 18
    property int fontWeight: 600
    property real letterSpacing: 0
    /// If set, `text` shows its variables in place of `{name}`.
    property MotionTriggers triggers
    readonly property string shownText: triggers ? triggers.fill(text) : text
    readonly property bool hovered: area.containsMouse
    readonly property bool pressed: area.containsPress

    signal clicked

    width: 160
    height: 48
    activeFocusOnTab: true
    Keys.onSpacePressed: button.clicked()
    Keys.onReturnPressed: button.clicked()
    Keys.onEnterPressed: button.clicked()
    Accessible.role: Accessible.Button
    Accessible.name: button.shownText
    Accessible.onPressAction: button.clicked()

    Rectangle {
        id: face

        // What is disabled as a whole keeps its look.
        readonly property bool dimmed: !button.enabled && (button.parent?.enabled ?? false)

        anchors.fill: parent
        antialiasing: true
        color: Qt.tint(button.color, area.pressed ? "#28000000" : area.containsMouse ? "#20ffffff" : "transparent")
        radius: button.radius
        border.width: button.activeFocus ? Math.max(2, button.borderWidth) : button.borderWidth
        border.color: button.activeFocus ? button.textColor : button.borderColor
        scale: area.pressed ? 0.97 : 1
        opacity: dimmed ? 0.5 : 1
    }

    Text {
        anchors.fill: parent
        scale: face.scale
        opacity: face.dimmed ? 0.8 : 1
        text: button.shownText
        textFormat: Text.PlainText
        color: button.textColor
        font.family: button.fontFamily || Application.font.family
        font.pixelSize: Math.max(1, Math.round(button.fontSize))
        font.weight: button.fontWeight
        font.letterSpacing: button.letterSpacing
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    MouseArea {
        id: area

        anchors.fill: parent
        visible: button.enabled && button.opacity > 0
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: button.clicked()
    }
}
