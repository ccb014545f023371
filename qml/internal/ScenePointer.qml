import QtQuick

/// Tells of the pointer on its parent, for as long as something listens. It lies beneath the parent's other children,
/// so that those which listen themselves come first.
Item {
    id: root

    /// How many listen to each.
    property int hoveredUses: 0
    property int pressedUses: 0
    property int clickedUses: 0
    readonly property bool isLive: enabled && visible && (parent?.opacity ?? 0) > 0
    readonly property bool hovered: isLive && hover.hovered
    readonly property bool pressed: isLive && (area.containsPress || (keyHeld && activeFocus))
    property bool keyHeld: false

    signal clicked

    /// The first words in the item, at any depth.
    function wordsIn(item: var): string {
        if (!item?.visible)
            return "";
        const own = item.shownText ?? item.text;
        return typeof own === "string" ? own : Array.from(item.children).map(wordsIn).find(words => words !== "") ?? "";
    }

    z: -1e9
    width: parent?.width ?? 0
    height: parent?.height ?? 0
    activeFocusOnTab: clickedUses > 0 || activeFocus
    onActiveFocusChanged: keyHeld = false
    Keys.onPressed: event => {
        event.accepted = root.isLive && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat) {
            root.keyHeld = true;
            root.clicked();
        }
    }
    Keys.onReleased: event => root.keyHeld = root.keyHeld && event.isAutoRepeat
    Accessible.ignored: clickedUses === 0
    Accessible.role: Accessible.Button
    Accessible.name: clickedUses > 0 && parent ? wordsIn(parent) || parent.objectName : ""
    Accessible.onPressAction: {
        if (isLive)
            clicked();
    }

    MouseArea {
        id: area

        anchors.fill: parent
        visible: root.isLive && root.pressedUses + root.clickedUses > 0
        containmentMask: root.parent?.containmentMask ?? null
        cursorShape: root.clickedUses > 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: root.clicked()
    }
    // On the parent, it goes on hovering over children that listen too.
    HoverHandler {
        id: hover

        parent: root.parent
        enabled: root.isLive && root.hoveredUses + root.pressedUses + root.clickedUses > 0
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad | PointerDevice.Stylus
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -4
        visible: root.activeFocus
        radius: 8
        color: "transparent"
        border.width: 2
        border.color: "#8b8dff"
    }
}
