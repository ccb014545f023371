import QtQuick

/// A point of a CurvePlot that is dragged, or moved with the arrow keys. It never moves itself: it asks by `moved`.
Item {
    id: root

    /// Where its stem begins, in the parent's coordinates, as `x` and `y` are.
    property point stemStart
    property bool isKey: false
    property bool selected: false
    readonly property alias pressed: area.pressed

    signal taken
    signal moved(point to, int modifiers)
    signal nudged(int across, int up, int modifiers)
    signal released
    signal removed

    activeFocusOnTab: true
    Accessible.role: Accessible.Slider
    onActiveFocusChanged: {
        if (activeFocus)
            taken();
    }
    Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down, Qt.Key_Delete, Qt.Key_Backspace].includes(event.key)
    Keys.onLeftPressed: event => nudged(-1, 0, event.modifiers)
    Keys.onRightPressed: event => nudged(1, 0, event.modifiers)
    Keys.onUpPressed: event => nudged(0, 1, event.modifiers)
    Keys.onDownPressed: event => nudged(0, -1, event.modifiers)
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Delete || event.key === Qt.Key_Backspace;
        if (event.accepted)
            removed();
    }

    Rectangle {
        y: -height / 2
        width: Math.hypot(root.stemStart.x - root.x, root.stemStart.y - root.y)
        height: 1
        transformOrigin: Item.Left
        rotation: Math.atan2(root.stemStart.y - root.y, root.stemStart.x - root.x) * 180 / Math.PI
        antialiasing: true
        color: Theme.textMuted
    }
    Rectangle {
        anchors.centerIn: parent
        width: Theme.huge
        height: width
        radius: width / 2
        color: Theme.accentSoft
        opacity: area.containsMouse || area.pressed || root.activeFocus ? 1 : 0

        Behavior on opacity {
            NumberAnimation {
                duration: Theme.quick
            }
        }
    }
    Rectangle {
        anchors.centerIn: parent
        width: root.isKey ? 10 : 12
        height: width
        radius: root.isKey ? Theme.tiny : width / 2
        rotation: root.isKey ? 45 : 0
        antialiasing: true
        color: root.selected || area.pressed ? Theme.text : root.isKey ? Theme.accent : Theme.sunken
        border.width: root.isKey ? 0 : 2
        border.color: Theme.text
    }
    MouseArea {
        id: area

        property point grip
        property bool dragged: false

        anchors.centerIn: parent
        width: Theme.huge - Theme.small
        height: width
        hoverEnabled: true
        preventStealing: true
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: mouse => {
            grip = mapToItem(root, mouse.x, mouse.y);
            dragged = false;
            root.forceActiveFocus();
            root.taken();
        }
        onPositionChanged: mouse => {
            if (!pressed)
                return;
            const to = mapToItem(root.parent, mouse.x - grip.x, mouse.y - grip.y);
            dragged = dragged || Math.hypot(to.x - root.x, to.y - root.y) >= 2;
            if (dragged)
                root.moved(to, mouse.modifiers);
        }
        onReleased: root.released()
        onCanceled: root.released()
        onDoubleClicked: root.removed()
    }
}
