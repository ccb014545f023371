pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// The presets of one role. The stage plays the one that is pointed at.
PopupMenu {
    id: root

    required property PresetActions presets
    required property string role

    enabled: presets.suitable.length > 0
    onAboutToHide: presets.endPreview()

    Repeater {
        model: root.presets.choices(root.role)

        MenuEntry {
            required property var modelData

            objectName: "preset." + modelData.value
            text: modelData.text
            enabled: root.presets.suitable.includes(modelData.value)
            onHighlightedChanged: highlighted ? root.presets.preview(modelData.value) : root.presets.endPreview()
            onTriggered: root.presets.apply(modelData.value)
        }
    }
}
