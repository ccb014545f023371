import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The selected clips, keys and markers.
ColumnLayout {
    id: root

    required property PartActions actions
    readonly property int count: parts.count
    /// What one of the selected parts is called, and several.
    readonly property var look: ({
            clip: { icon: "clip", color: Theme.accent, one: qsTr("Clip"), many: qsTr("%1 clips") },
            effect: { icon: "shake", color: Theme.animate, one: qsTr("Effect"), many: qsTr("%1 effects") },
            key: { icon: "keyFilled", color: Theme.animate, one: qsTr("Key"), many: qsTr("%1 keys") },
            sound: { icon: "sound", color: Theme.live, one: qsTr("Sound"), many: qsTr("%1 sounds") },
            nested: { icon: "nested", color: Theme.textMuted, one: qsTr("Timeline clip"), many: qsTr("%1 timeline clips") },
            marker: { icon: "marker", color: Theme.live, one: qsTr("Marker"), many: qsTr("%1 markers") }
        })[parts.kind] ?? { icon: "timeline", color: Theme.accent, one: "", many: qsTr("%1 selected") }

    objectName: "timelineInspector"
    spacing: 0

    component Note: Hint {
        font: Theme.smallFont
        Layout.margins: Theme.large
        Layout.topMargin: 0
    }

    PartInspection {
        id: parts

        editor: root.actions.editor
    }
    RowLayout {
        spacing: Theme.medium
        Layout.preferredHeight: Theme.headerHeight
        Layout.leftMargin: Theme.large
        Layout.rightMargin: Theme.medium

        Icon {
            name: root.look.icon
            color: root.look.color
        }
        Caption {
            font: Theme.strongFont
            text: root.count === 1 ? root.look.one : root.look.many.arg(root.count)
        }
        Caption {
            text: parts.subject
            color: Theme.textMuted
            Layout.fillWidth: true
        }
        IconButton {
            objectName: "deleteParts"
            iconName: "trash"
            text: qsTr("Delete")
            onClicked: root.actions.remove()
        }
    }
    Note {
        visible: parts.hiddenBy !== ""
        text: qsTr("Keys on %1 show over this clip. Delete them to see all of its motion.").arg(parts.hiddenBy)
        color: Theme.animate
    }
    FieldSections {
        model: parts.form.leading
        group: "part"
    }
    FieldSections {
        model: parts.form.trailing
        group: "part"
    }
    Note {
        visible: parts.kind === "effect"
        text: qsTr("It lies over all other motion of the item. A curve that ends at 0, such as shake or punch, leaves the item where it was.")
    }
    Note {
        visible: parts.kind === "marker"
        text: qsTr("Application code receives the name and the payload in onMarkerReached, and a trigger can wait for the marker.")
    }
}
