pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// Shows whatever is selected: parts of the timeline, items, or else the scene.
Rectangle {
    id: root

    required property Editor editor
    required property ItemActions actions
    required property PartActions partActions
    readonly property bool showsTimeline: editor.partsSelected
    readonly property int count: editor.selectedItemCount

    /// The user wants another file for the selected item. `suffix` is empty for a picture.
    signal fileRequested(string suffix)
    signal componentOpenRequested

    function editText(): void {
        scroller.contentY = 0;
        inspection.form.editText();
    }

    color: Theme.panel
    onShowsTimelineChanged: scroller.contentY = 0
    // An arrow key that a field has no use for must not move the item.
    Keys.onPressed: event => event.accepted = event.key >= Qt.Key_Left && event.key <= Qt.Key_Down

    Inspection {
        id: inspection

        editor: root.editor
        onKindChanged: scroller.contentY = 0
    }
    Connections {
        target: inspection.form

        function onFileWanted(suffix: string): void {
            root.fileRequested(suffix);
        }
        function onBindingWanted(name: string, label: string, button: Item): void {
            bindings.show(name, label, button);
        }
    }
    BindingPopover {
        id: bindings

        editor: root.editor
    }
    RowLayout {
        id: header

        x: Theme.large
        width: root.width - 2 * Theme.large
        height: visible ? Theme.headerHeight : 0
        visible: !root.showsTimeline
        spacing: Theme.medium

        Icon {
            objectName: "kindIcon"
            name: inspection.kind || "stage"
            color: Theme.accent
        }
        LineField {
            objectName: "itemName"
            visible: root.count === 1
            value: inspection.name
            font: Theme.strongFont
            Accessible.name: qsTr("Name")
            Layout.fillWidth: true
            onEdited: typed => root.actions.rename(root.editor.currentItem, typed)
        }
        Caption {
            visible: root.count !== 1
            text: root.count === 0 ? qsTr("Scene") : qsTr("%1 items").arg(root.count)
            font: Theme.strongFont
            Layout.fillWidth: true
        }
        Caption {
            visible: root.count === 1
            text: KindCatalog.label(inspection.kind)
            color: Theme.textFaint
        }
    }
    ScrollColumn {
        id: scroller

        objectName: "inspector"
        anchors.fill: parent
        anchors.topMargin: header.height

        PartInspector {
            visible: root.showsTimeline
            actions: root.partActions
        }
        ItemInspector {
            visible: !root.showsTimeline
            inspection: inspection
            onComponentOpenRequested: root.componentOpenRequested()
        }
    }
}
