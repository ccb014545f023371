import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The selected clips, keys and markers.
ColumnLayout {
    id: root

    required property PartActions actions
    readonly property int count: parts.count
    readonly property bool clips: parts.kind === "clip"
    readonly property bool keys: parts.kind === "key"
    readonly property bool markers: parts.kind === "marker"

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
            name: root.clips ? "clip" : root.keys ? "keyFilled" : root.markers ? "marker" : "timeline"
            color: root.keys ? Theme.animate : root.markers ? Theme.live : Theme.accent
        }
        Caption {
            font: Theme.strongFont
            text: {
                if (root.count === 1)
                    return root.clips ? qsTr("Clip") : root.keys ? qsTr("Key") : qsTr("Marker");
                const form = root.clips ? qsTr("%1 clips") : root.keys ? qsTr("%1 keys") : root.markers ? qsTr("%1 markers") : qsTr("%1 selected");
                return form.arg(root.count);
            }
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
        visible: root.markers
        text: qsTr("Application code receives the name and the payload in onMarkerReached, and a trigger can wait for the marker.")
    }
}
