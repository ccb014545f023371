import Pirouette
import Pirouette.Designer
import QtQuick

/// The scene on its endless desk, with zoom and pan. Children are laid over it, in the scene's coordinates.
Rectangle {
    id: root

    default property alias overlays: overlay.data
    required property Editor editor
    readonly property alias tool: tool
    readonly property alias pathTool: pathTool
    readonly property bool onPath: pathTool.task !== PathTool.Off
    readonly property bool holdsTool: onPath || tool.pivoting || tool.drawing !== ""
    /// Until the user zooms or pans, the scene fills the view whatever its size.
    property bool fitting: true
    property real chosenZoom: 1
    property point chosenOrigin
    readonly property real fitZoom: Math.max(0.02, Math.min(2, (width - 2 * Theme.huge) / Math.max(1, stage.width), (height - 2 * Theme.huge) / Math.max(1, stage.height)))
    readonly property real zoom: fitting ? fitZoom : chosenZoom
    /// Where the scene's top left corner is in this item.
    readonly property point origin: fitting ? Qt.point(Math.round((width - stage.width * fitZoom) / 2), Math.round((height - stage.height * fitZoom) / 2)) : chosenOrigin

    signal menuRequested
    /// A double click on an item that holds nothing, or an item that was just drawn.
    signal itemOpened
    signal filesDropped(var urls, point centre)

    function toScene(x: real, y: real): point {
        return Qt.point((x - origin.x) / zoom, (y - origin.y) / zoom);
    }
    function look(newZoom: real, x: real, y: real): void {
        chosenZoom = newZoom;
        chosenOrigin = Qt.point(x, y);
        fitting = false;
    }
    /// Keeps what is at `x`, `y` there.
    function zoomAt(wanted: real, x: real, y: real): void {
        const held = toScene(x, y);
        const allowed = Math.max(0.02, Math.min(32, wanted));
        look(allowed, Math.round(x - held.x * allowed), Math.round(y - held.y * allowed));
    }
    /// Takes back the drag under way.
    function cancel(): void {
        tool.cancel();
        pathTool.cancel();
    }
    /// Puts away whichever tool is in hand.
    function finishTools(): void {
        pathTool.finish();
        tool.pivoting = false;
        tool.drawing = "";
        forceActiveFocus();
    }

    color: Theme.canvas
    clip: true
    Component.onCompleted: editor.stage = stage
    Keys.onShortcutOverride: event => event.accepted = pointer.pressed
    Keys.onPressed: event => {
        const distance = event.modifiers & Qt.ShiftModifier ? 10 : 1;
        const across = (event.key === Qt.Key_Right) - (event.key === Qt.Key_Left);
        const down = (event.key === Qt.Key_Down) - (event.key === Qt.Key_Up);
        event.accepted = true;
        if (pointer.pressed) {
            if (event.key === Qt.Key_Escape)
                cancel();
        } else if (holdsTool && [Qt.Key_Escape, Qt.Key_Return, Qt.Key_Enter].includes(event.key)) {
            finishTools();
        } else if (pathTool.pointSelected && (across !== 0 || down !== 0)) {
            pathTool.nudge(Qt.point(across * distance, down * distance));
        } else {
            event.accepted = false;
        }
    }

    StageTool {
        id: tool

        editor: root.editor
        zoom: root.zoom
        onDrawn: root.itemOpened()
    }
    PathTool {
        id: pathTool

        editor: root.editor
        zoom: root.zoom
    }
    Surroundings {
        id: surroundings

        view: around
        editor: root.editor
    }
    Item {
        x: stage.x
        y: stage.y
        scale: root.zoom
        transformOrigin: Item.TopLeft
        visible: surroundings.showing

        Item {
            transform: Matrix4x4 {
                matrix: surroundings.placement
            }

            MotionScene {
                id: around

                objectName: "surroundings"
                group: MotionGroup {}
            }
        }
    }
    MotionScene {
        id: stage

        objectName: "stage"
        x: root.origin.x
        y: root.origin.y
        scale: root.zoom
        transformOrigin: Item.TopLeft
        group: MotionGroup {}
    }
    // Dims whatever lies outside the scene, and so will not be seen.
    Rectangle {
        readonly property int reach: 8000

        x: Math.max(-reach / 2, root.origin.x) - reach
        y: Math.max(-reach / 2, root.origin.y) - reach
        width: Math.min(reach, root.origin.x + stage.width * root.zoom) + reach - x
        height: Math.min(reach, root.origin.y + stage.height * root.zoom) + reach - y
        color: "transparent"
        border.width: reach
        border.color: Qt.alpha(Theme.canvas, 0.6)
    }
    Rectangle {
        x: root.origin.x - 1
        y: root.origin.y - 1
        width: stage.width * root.zoom + 2
        height: stage.height * root.zoom + 2
        color: "transparent"
        border.color: Theme.line
    }
    MouseArea {
        id: pointer

        property point last
        /// Whether the path tool had the last press, which may have ended it.
        property bool pressedPath: false

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
        hoverEnabled: true
        cursorShape: pressedButtons & Qt.MiddleButton ? Qt.ClosedHandCursor : root.onPath ? pathTool.cursor : tool.cursor
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Stage")
        onPressed: mouse => {
            root.forceActiveFocus();
            last = Qt.point(mouse.x, mouse.y);
            pressedPath = root.onPath;
            if (mouse.button === Qt.LeftButton) {
                (root.onPath ? pathTool : tool).press(root.toScene(mouse.x, mouse.y), mouse.modifiers);
            } else if (mouse.button === Qt.RightButton && !(pressedButtons & Qt.LeftButton)) {
                root.finishTools();
                tool.press(root.toScene(mouse.x, mouse.y), Qt.NoModifier);
                tool.cancel();
                root.menuRequested();
            }
        }
        onPositionChanged: mouse => {
            if (pressedButtons & Qt.MiddleButton)
                root.look(root.zoom, root.origin.x + mouse.x - last.x, root.origin.y + mouse.y - last.y);
            else if (pressed)
                (root.onPath ? pathTool : tool).drag(root.toScene(mouse.x, mouse.y), mouse.modifiers);
            else
                (root.onPath ? pathTool : tool).hover(root.toScene(mouse.x, mouse.y), mouse.modifiers);
            last = Qt.point(mouse.x, mouse.y);
        }
        onReleased: mouse => {
            if (mouse.button === Qt.LeftButton)
                (root.onPath ? pathTool : tool).release();
        }
        onCanceled: root.cancel()
        onExited: root.onPath ? pathTool.leave() : tool.leave()
        onDoubleClicked: mouse => {
            if (mouse.button !== Qt.LeftButton || tool.pivoting)
                return;
            if (pressedPath)
                pathTool.doubleClick();
            else if (tool.enter(root.toScene(mouse.x, mouse.y)))
                return;
            else if (pathTool.offer === PathTool.Editing)
                pathTool.edit();
            else
                root.itemOpened();
        }
        onWheel: wheel => {
            const fine = wheel.pixelDelta.x !== 0 || wheel.pixelDelta.y !== 0;
            const by = fine ? wheel.pixelDelta : Qt.point(wheel.angleDelta.x / 2, wheel.angleDelta.y / 2);
            if (wheel.modifiers & Qt.ControlModifier)
                root.zoomAt(root.zoom * Math.pow(1.2, wheel.angleDelta.y / 120), wheel.x, wheel.y);
            else if (wheel.modifiers & Qt.ShiftModifier)
                root.look(root.zoom, root.origin.x + by.x + by.y, root.origin.y);
            else
                root.look(root.zoom, root.origin.x + by.x, root.origin.y + by.y);
        }
    }
    Item {
        id: overlay

        x: stage.x
        y: stage.y
        width: stage.width
        height: stage.height
        visible: !root.editor.showsTrial
        scale: root.zoom
        transformOrigin: Item.TopLeft

        SelectionOverlay {
            id: selectionOverlay

            z: 1
            visible: !root.onPath
            tool: tool
            color: root.editor.animating ? Theme.animate : Theme.accent
        }
        PathOverlay {
            z: 1
            visible: root.onPath
            tool: pathTool
            color: selectionOverlay.color
        }
    }
    Rectangle {
        x: Math.min(pointer.mouseX + 16, root.width - width)
        y: Math.min(pointer.mouseY + 20, root.height - height)
        width: readout.implicitWidth + Theme.large
        height: 20
        visible: tool.readout !== ""
        radius: Theme.small
        color: tool.dropping ? Theme.live : Theme.text

        Caption {
            id: readout

            anchors.centerIn: parent
            text: tool.readout
            font: Theme.smallFont
            color: Theme.ink
        }
    }
    DropArea {
        anchors.fill: parent
        keys: ["text/uri-list"]
        onDropped: drop => {
            root.filesDropped(drop.urls, root.toScene(drop.x, drop.y));
            drop.accept(Qt.CopyAction);
        }

        Rectangle {
            anchors.fill: parent
            visible: parent.containsDrag
            color: Theme.accentSoft
            border.width: 2
            border.color: Theme.accent
        }
    }
}
