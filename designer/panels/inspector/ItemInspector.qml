pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The fields and triggers of the current item, or with none, of the scene.
ColumnLayout {
    id: root

    required property Inspection inspection
    readonly property Editor editor: inspection.editor
    readonly property string kind: inspection.kind
    readonly property bool showsKeys: editor.mode === Editor.Animate && kind !== ""

    spacing: 0

    FieldSections {
        model: root.inspection.form.leading
        showsKeys: root.showsKeys
    }
    TriggerSection {
        editor: root.editor
        hint: root.kind === "" ? qsTr("Triggers make the scene run with no code: when it starts, or a button is clicked, they start a timeline or spin a wheel. Add one with +, then try it in Play.") : qsTr("Nothing happens yet when %1. Add a trigger with +, then try it in Play.").arg(KindCatalog.firstEventLabel(root.kind))
    }
    Lazy {
        active: KindCatalog.hasEntries(root.kind)

        WheelEditor {
            editor: root.editor
            itemId: root.editor.currentItem
            Layout.fillWidth: true
        }
    }
    FieldSections {
        model: root.inspection.form.trailing
        showsKeys: root.showsKeys
    }
    EmptyHint {
        visible: KindCatalog.isPlace(root.kind)
        text: qsTr("This is a place, and is hidden in Play. In Animate, drag an item onto it to make a clip that goes there.")
        Layout.margins: Theme.huge
    }
}
