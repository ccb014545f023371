pragma ComponentBehavior: Bound

import Pirouette
import Pirouette.Designer
import QtQuick

/// A large curve with its handles.
Rectangle {
    id: root

    required property CurveDraft draft
    property real playhead: 0
    /// The key whose slopes show.
    property int selectedKey: 0
    /// While it is, the scale holds still.
    property bool dragging: false
    readonly property var handles: draft.handles
    readonly property real lowest: Math.min(-0.25, extent.minimum - 0.1, ...handles.map(handle => handle.y - 0.1))
    readonly property real highest: Math.max(1.25, extent.maximum + 0.1, ...handles.map(handle => handle.y + 0.1))

    signal edited(string curve)
    signal committed

    /// To hundredths, and onto 0, 1 or `level` when close. Ctrl turns that off.
    function snapped(value: real, level: real, modifiers: int): real {
        if (modifiers & Qt.ControlModifier)
            return value;
        return [level, 0, 1].find(line => Math.abs(value - line) < 0.025) ?? Math.round(value * 100) / 100;
    }
    function progressAt(across: real): real {
        return (across - view.padding) / (view.width - 2 * view.padding);
    }
    function valueAt(down: real): real {
        const inside = Math.max(Theme.medium, Math.min(view.height - Theme.medium, down));
        return view.maximum - (inside - view.padding) / (view.height - 2 * view.padding) * (view.maximum - view.minimum);
    }
    function apply(curve: string): void {
        edited(curve);
        committed();
    }

    radius: Theme.radius + 1
    color: Theme.sunken
    clip: true

    // Only measures.
    CurveView {
        id: extent

        visible: false
        curve: root.draft.readableText
    }
    Binding {
        target: view
        property: "minimum"
        value: root.lowest
        when: !root.dragging
        restoreMode: Binding.RestoreNone
    }
    Binding {
        target: view
        property: "maximum"
        value: root.highest
        when: !root.dragging
        restoreMode: Binding.RestoreNone
    }
    Repeater {
        model: 5

        Item {
            id: lines

            required property int index

            Rectangle {
                x: Math.floor(view.toX(lines.index / 4))
                y: view.toY(1)
                width: 1
                height: view.toY(0) - y
                color: Theme.line
            }
            Rectangle {
                x: view.padding
                y: Math.floor(view.toY(lines.index / 4))
                width: view.width - 2 * x
                height: 1
                color: Theme.line
            }
            Caption {
                y: view.toY(lines.index / 4) - height / 2
                width: view.padding - Theme.small
                visible: lines.index % 4 === 0
                text: lines.index / 4
                font: Theme.smallFont
                color: Theme.textFaint
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
    MouseArea {
        anchors.fill: parent
        onDoubleClicked: mouse => {
            const progress = root.progressAt(mouse.x);
            root.apply(root.draft.withKeyAt(progress));
            root.selectedKey = root.handles.find(handle => handle.isKey && handle.x > progress - 0.01)?.key ?? 0;
        }
    }
    CurveThumbnail {
        id: view

        anchors.fill: parent
        padding: Theme.huge + Theme.small
        lineWidth: 2.5
        text: root.draft.readableText
        playhead: root.playhead
        guideColor: Theme.lineStrong
        dotColor: Theme.animate
    }
    Repeater {
        // A count, so that the handle being dragged outlives each change.
        model: root.handles.length

        CurveHandle {
            id: handle

            required property int index
            readonly property var info: root.handles[index] ?? { x: 0, y: 0, fromX: 0, fromY: 0, key: -1, isKey: false, shown: false, name: "" }

            objectName: "curveHandle." + index
            x: view.toX(info.x)
            y: view.toY(info.y)
            z: isKey ? 2 : 1
            visible: info.shown && (info.isKey || info.key < 0 || info.key === root.selectedKey)
            stemStart: Qt.point(view.toX(info.fromX), view.toY(info.fromY))
            isKey: info.isKey
            selected: isKey && info.key === root.selectedKey
            Accessible.name: info.name
            onTaken: root.selectedKey = Math.max(0, info.key)
            onMoved: (to, modifiers) => {
                const across = root.progressAt(to.x);
                const up = root.valueAt(to.y);
                const isSlope = info.key >= 0 && !isKey;
                root.dragging = true;
                root.edited(root.draft.withHandleAt(index, isSlope ? across : root.snapped(across, 0, modifiers), root.snapped(up, isSlope ? info.fromY : 0, modifiers), modifiers & Qt.AltModifier));
            }
            onReleased: {
                if (root.dragging) {
                    root.dragging = false;
                    root.committed();
                }
            }
            onNudged: (across, up, modifiers) => {
                const stride = modifiers & Qt.ShiftModifier ? 0.1 : 0.01;
                root.apply(root.draft.withHandleAt(index, info.x + across * stride, info.y + up * stride, modifiers & Qt.AltModifier));
            }
            onRemoved: {
                if (isKey)
                    root.apply(root.draft.withoutKey(info.key));
            }
        }
    }
}
