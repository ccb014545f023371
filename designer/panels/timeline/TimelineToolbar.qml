import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Which timeline, the transport, what can be added, and the zoom.
Item {
    id: root

    required property Editor editor
    required property PartActions actions
    required property EffectActions effects
    required property TimingActions timing
    required property LaneLayout view
    /// The width of the rows' labels, which the timeline's name stands over.
    required property int leadWidth
    property alias showsGraph: graphButton.checked
    property alias showsOnionSkins: onionButton.checked
    /// Too narrow for the buttons' words.
    readonly property bool compact: width < 1160
    readonly property Transport transport: editor.transport
    readonly property bool hasItem: editor.currentItem !== ""

    /// About the playhead if it is in view, else the middle.
    function zoom(factor: real): void {
        const x = view.playheadX;
        const span = width - leadWidth;
        view.zoom(factor, x >= 0 && x <= span ? x : span / 2);
    }

    implicitHeight: Theme.headerHeight

    TimelineList {
        id: timelines

        editor: root.editor
    }

    RowLayout {
        x: Theme.medium
        width: root.leadWidth - Theme.medium - Theme.small
        height: root.height
        spacing: Theme.tiny

        ChoiceField {
            objectName: "timelineChoice"
            choices: timelines.choices
            value: root.editor.timelineId
            placeholderText: qsTr("No timeline")
            enabled: timelines.any
            Accessible.name: qsTr("Timeline")
            Layout.fillWidth: true
            Layout.rightMargin: Theme.tiny
            onEdited: id => root.editor.timelineId = id
        }
        IconButton {
            objectName: "addTimeline"
            iconName: "plus"
            text: qsTr("New timeline")
            onClicked: {
                timelines.add();
                settings.openToRename();
            }
        }
        IconButton {
            objectName: "timelineSettings"
            iconName: "more"
            text: settings.visible ? "" : qsTr("Name, frame rate and loops")
            enabled: timelines.any
            checked: settings.visible
            onClicked: settings.visible = !settings.visible

            TimelineSettings {
                id: settings

                timelines: timelines
            }
        }
    }

    RowLayout {
        x: root.leadWidth + Theme.small
        width: root.width - x - Theme.medium
        height: root.height
        spacing: Theme.tiny

        IconButton {
            iconName: "toStart"
            text: qsTr("To the start")
            shortcut: qsTr("Home")
            onClicked: root.transport.time = 0
        }
        IconButton {
            iconName: "previousKey"
            text: qsTr("Previous key")
            shortcut: qsTr("Ctrl+,")
            onClicked: root.transport.stepToPart(-1)
        }
        IconButton {
            objectName: "playTimeline"
            iconName: root.transport.playing ? "pause" : "play"
            iconSize: 20
            iconColor: Theme.animate
            text: root.transport.playing ? qsTr("Pause") : qsTr("Play")
            shortcut: qsTr("Space")
            enabled: root.transport.length > 0
            onClicked: root.transport.playing = !root.transport.playing
        }
        IconButton {
            iconName: "nextKey"
            text: qsTr("Next key")
            shortcut: qsTr("Ctrl+.")
            onClicked: root.transport.stepToPart(1)
        }
        IconButton {
            iconName: "toEnd"
            text: qsTr("To the end")
            shortcut: qsTr("End")
            onClicked: root.transport.time = root.transport.length
        }
        IconButton {
            objectName: "loopPreview"
            iconName: "loop"
            text: qsTr("Loop the preview. Shift+drag on the ruler sets a range.")
            checked: root.transport.looping
            onClicked: root.transport.looping = !root.transport.looping
        }
        NumberField {
            objectName: "playheadTime"
            label: qsTr("Playhead")
            value: root.transport.time
            from: 0
            to: 1e9
            step: 5
            decimals: 0
            suffix: qsTr("ms")
            textColor: Theme.animate
            Layout.preferredWidth: 84
            Layout.leftMargin: Theme.medium
            onEdited: time => root.transport.time = time
        }
        Caption {
            text: qsTr("of %1 ms · %2 fps").arg(Math.round(root.transport.length)).arg(timelines.frameRate)
            font: Theme.smallFont
            color: Theme.textFaint
            Layout.fillWidth: true
            Layout.leftMargin: Theme.small
        }
        TextButton {
            objectName: "addKey"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "addKey"
            text: root.compact ? "" : Accessible.name
            Accessible.name: qsTr("Key")
            tip: qsTr("Key the selected items at the playhead (K)")
            enabled: root.hasItem
            onClicked: root.actions.keySelectedItems()
        }
        TextButton {
            objectName: "addClip"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "clip"
            text: root.compact ? "" : Accessible.name
            Accessible.name: qsTr("Clip")
            tip: qsTr("Add a clip for the selected item at the playhead: a move from one place to another")
            enabled: root.hasItem
            onClicked: root.actions.addClipFor(root.editor.currentItem)
        }
        TextButton {
            id: effectButton

            objectName: "addEffect"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "shake"
            text: root.compact ? "" : Accessible.name
            Accessible.name: qsTr("Effect")
            tip: effectMenu.visible ? "" : qsTr("Add an entrance, an exit, an emphasis, sprites, a sound or another timeline at the playhead")
            onClicked: effectMenu.popup(effectButton, 0, height)

            EffectMenu {
                id: effectMenu

                effects: root.effects
                onSoundWanted: soundPicker.open()
            }
            SoundPicker {
                id: soundPicker

                onPicked: file => root.effects.addSounds([file])
            }
        }
        TextButton {
            objectName: "addMarker"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "marker"
            text: root.compact ? "" : Accessible.name
            Accessible.name: qsTr("Marker")
            tip: qsTr("Add a marker at the playhead, which signals your application or a trigger (M)")
            onClicked: root.actions.addMarkerHere()
        }
        TextButton {
            objectName: "timing"
            flat: true
            horizontalPadding: Theme.medium
            iconName: "clock"
            text: root.compact ? "" : Accessible.name
            Accessible.name: qsTr("Timing")
            tip: checked ? "" : qsTr("Stretch, reverse or stagger, and insert or remove time")
            checked: timingPopover.visible
            onClicked: timingPopover.visible = !timingPopover.visible

            TimingPopover {
                id: timingPopover

                timing: root.timing
            }
        }
        IconButton {
            objectName: "splitClip"
            iconName: "split"
            text: qsTr("Split the clip at the playhead")
            shortcut: "S"
            onClicked: root.actions.split()
        }
        Rectangle {
            color: Theme.line
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.iconSize
            Layout.margins: Theme.small
        }
        IconButton {
            id: graphButton

            objectName: "showGraph"
            iconName: "curve"
            text: qsTr("Show the values as a graph")
            shortcut: "G"
            checkable: true

            Shortcut {
                sequence: "G"
                enabled: root.editor.mode === Editor.Animate
                autoRepeat: false
                onActivated: graphButton.toggle()
            }
        }
        IconButton {
            id: onionButton

            objectName: "showOnionSkins"
            iconName: "onionSkins"
            text: qsTr("Onion skins: show the selected items just before and after the playhead")
            checkable: true
        }
        IconButton {
            iconName: "minus"
            text: qsTr("Zoom out")
            shortcut: qsTr("Ctrl+wheel")
            onClicked: root.zoom(1 / 1.5)
        }
        IconButton {
            objectName: "zoomTimelineIn"
            iconName: "plus"
            text: qsTr("Zoom in")
            shortcut: qsTr("Ctrl+wheel")
            onClicked: root.zoom(1.5)
        }
        IconButton {
            objectName: "fitTimeline"
            iconName: "fit"
            text: qsTr("Fit the timeline")
            shortcut: "F"
            onClicked: root.view.fit()
        }
    }

    Rectangle {
        y: root.height - 1
        width: root.width
        height: 1
        color: Theme.line
    }
}
