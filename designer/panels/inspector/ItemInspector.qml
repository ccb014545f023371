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
    readonly property bool showsKeys: editor.animating && kind !== ""
    readonly property bool showsBindings: !editor.animating && kind !== ""

    signal componentOpenRequested

    spacing: 0

    AlignBar {
        visible: root.kind !== ""
        editor: root.editor
        Layout.leftMargin: Theme.medium
        Layout.rightMargin: Theme.medium
        Layout.bottomMargin: Theme.small
    }
    FieldSections {
        model: root.inspection.form.leading
        showsKeys: root.showsKeys
        showsBindings: root.showsBindings
    }
    TextButton {
        objectName: "openComponent"
        visible: KindCatalog.isComponent(root.kind)
        iconName: "scene"
        text: qsTr("Edit the component")
        Layout.fillWidth: true
        Layout.margins: Theme.large
        Layout.topMargin: 0
        onClicked: root.componentOpenRequested()
    }
    TextButton {
        objectName: "trySprites"
        visible: KindCatalog.throwsSprites(root.kind)
        iconName: "play"
        text: qsTr("Try a burst")
        Layout.fillWidth: true
        Layout.margins: Theme.large
        Layout.topMargin: 0
        onClicked: root.inspection.tryBurst()
    }
    Lazy {
        active: KindCatalog.isCustom(root.kind)

        CustomSection {
            editor: root.editor
        }
    }
    TriggerSection {
        editor: root.editor
        hint: root.kind === "" ? qsTr("Triggers make the scene run with no code: when something happens, they start a timeline, spin a wheel or set a variable. Add one with +, then try it in Play.") : qsTr("Add one with + to act when %1.").arg(KindCatalog.firstEventLabel(root.kind))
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
        showsBindings: root.showsBindings
    }
    Lazy {
        active: root.kind === "" || KindCatalog.hasFont(root.kind)

        FontSection {
            editor: root.editor
        }
    }
    EmptyHint {
        visible: KindCatalog.isPlace(root.kind)
        text: qsTr("This is a place, and is hidden in Play. In Animate, drag an item onto it to make a clip that goes there.")
        Layout.margins: Theme.huge
    }
}
