import Pirouette.Designer
import QtQuick

/// The current timeline: a toolbar, a ruler, and a row for the markers, each item and each keyed property.
Rectangle {
    id: root

    required property Editor editor
    required property PartActions actions
    readonly property LaneLayout view: LaneLayout {
        editor: root.editor
    }
    readonly property EffectActions effects: EffectActions {
        editor: root.editor
    }
    readonly property TimingActions timing: TimingActions {
        editor: root.editor
    }
    readonly property bool showsOnionSkins: toolbar.showsOnionSkins
    readonly property int labelsWidth: 232

    function fit(): void {
        view.fit();
    }

    objectName: "timelinePanel"
    implicitHeight: 260
    color: Theme.panel

    TimelineShortcuts {
        editor: root.editor
        actions: root.actions
    }

    TimelineToolbar {
        id: toolbar

        editor: root.editor
        actions: root.actions
        effects: root.effects
        timing: root.timing
        view: root.view
        width: root.width
        leadWidth: root.labelsWidth
    }

    LaneLabels {
        actions: root.actions
        view: root.view
        y: toolbar.height
        width: root.labelsWidth
        height: root.height - y
        rulerHeight: ruler.height
    }

    Item {
        id: sheet

        x: root.labelsWidth
        y: toolbar.height
        width: root.width - x
        height: root.height - y
        clip: true

        TimeRuler {
            id: ruler

            objectName: "timeRuler"
            view: root.view
            theme: Theme
            width: sheet.width
            height: Theme.rowHeight
            Accessible.role: Accessible.Slider
            Accessible.name: qsTr("Playhead")
        }

        TrackLanes {
            id: lanes

            objectName: "trackLanes"
            view: root.view
            actions: root.actions
            theme: Theme
            y: ruler.height
            width: sheet.width
            height: sheet.height - y
            visible: !toolbar.showsGraph
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Clips, keys and markers")
            onWidthChanged: root.view.viewport = Qt.size(width, height)
            onHeightChanged: root.view.viewport = Qt.size(width, height)
            onMenuRequested: menu.popup()
        }

        ValueGraph {
            id: graph

            objectName: "valueGraph"
            view: root.view
            actions: root.actions
            theme: Theme
            anchors.fill: lanes
            visible: toolbar.showsGraph
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Values over time")
            onMenuRequested: menu.popup()

            EmptyHint {
                anchors.centerIn: parent
                width: Math.min(460, sheet.width - 2 * Theme.huge)
                visible: graph.empty
                title: qsTr("No values to show")
                text: qsTr("Select items that move in this timeline. Their numbers show here, with keys and handles to drag.")
            }
        }
        EmptyHint {
            objectName: "timelineHint"
            x: Math.round((sheet.width - width) / 2)
            y: lanes.y + Math.round(Math.max((root.view.laneCount + 1) * Theme.rowHeight, (lanes.height + Theme.rowHeight - height) / 2))
            width: Math.min(460, sheet.width - 2 * Theme.huge)
            visible: lanes.visible && root.view.empty && y + height < sheet.height
            iconName: lanes.height > 150 ? "addKey" : ""
            title: qsTr("Nothing moves yet")
            text: root.view.laneCount === 0 ? qsTr("Select an item on the stage to animate it.") : qsTr("Click the ruler to pick a time, then move the item or change a property: that sets a key. Or drag the item onto another one, for a clip that goes there.")
        }

        Rectangle {
            x: Math.floor(root.view.playheadX)
            y: Theme.large
            width: 1
            height: sheet.height - y
            color: Theme.animate

            Icon {
                x: (1 - size) / 2
                y: -Theme.small
                size: 21
                name: "marker"
                filled: true
                color: Theme.animate
            }
        }

        ThinScrollBar {
            id: rowBar

            readonly property real extent: (root.view.laneCount + 1.5) * root.view.laneHeight

            x: sheet.width - width
            y: lanes.y + root.view.laneHeight
            height: sheet.height - y
            orientation: Qt.Vertical
            size: Math.min(1, lanes.height / extent)
            Accessible.name: qsTr("Scroll the rows")
            onPositionChanged: {
                if (pressed)
                    root.view.scrollY = position * extent;
            }

            Binding on position {
                when: !rowBar.pressed
                value: root.view.scrollY / rowBar.extent
                restoreMode: Binding.RestoreNone
            }
        }

        ThinScrollBar {
            id: timeBar

            /// Held during a drag, since scrolling back shortens what can be reached.
            property real extent

            y: sheet.height - height
            width: sheet.width - rowBar.width
            orientation: Qt.Horizontal
            size: Math.min(1, root.view.visibleTime / Math.max(extent, 1))
            Accessible.name: qsTr("Scroll in time")
            onPositionChanged: {
                if (pressed)
                    root.view.startTime = position * extent;
            }

            Binding on extent {
                when: !timeBar.pressed
                value: root.view.reachableTime
                restoreMode: Binding.RestoreNone
            }

            Binding on position {
                when: !timeBar.pressed
                value: root.view.startTime / Math.max(timeBar.extent, 1)
                restoreMode: Binding.RestoreNone
            }
        }
    }

    DropArea {
        anchors.fill: sheet
        keys: ["text/uri-list"]
        onDropped: drop => {
            root.effects.addSounds(drop.urls);
            drop.accept(Qt.CopyAction);
        }
    }

    PopupMenu {
        id: menu

        MenuEntry {
            text: qsTr("Cut")
            enabled: root.editor.partsSelected
            onTriggered: root.actions.cut()
        }
        MenuEntry {
            text: qsTr("Copy")
            iconName: "copy"
            enabled: root.editor.partsSelected
            onTriggered: root.actions.copy()
        }
        MenuEntry {
            text: qsTr("Paste at the playhead")
            iconName: "paste"
            onTriggered: root.actions.paste()
        }
        MenuEntry {
            text: qsTr("Duplicate")
            enabled: root.editor.partsSelected
            onTriggered: root.actions.duplicate()
        }
        MenuDivider {}
        MenuEntry {
            text: qsTr("Split at the playhead")
            iconName: "split"
            shortcut: "S"
            enabled: root.actions.clipSelected
            onTriggered: root.actions.split()
        }
        MenuEntry {
            text: qsTr("Reverse")
            iconName: "pingPong"
            enabled: root.editor.partsSelected
            onTriggered: root.timing.reverse()
        }
        MenuEntry {
            text: qsTr("Delete")
            iconName: "trash"
            enabled: root.editor.partsSelected
            onTriggered: root.actions.remove()
        }
    }
}
