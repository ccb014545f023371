pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// The panels of Design and Animate.
Splitter {
    id: root

    required property Editor editor
    required property ItemActions actions
    required property PartActions partActions
    required property SceneFiles files
    required property Preferences preferences
    readonly property alias stage: stage
    readonly property bool animating: editor.mode === Editor.Animate

    signal menuRequested

    function renameCurrent(): void {
        tree.renameCurrent();
    }
    function fit(): void {
        if (animating && timelineHover.hovered)
            timeline.fit();
        else
            stage.fit();
    }
    function choosePicture(replacing: bool): void {
        pictures.replacing = replacing;
        pictures.open();
    }

    orientation: Qt.Vertical
    onResizingChanged: preferences.setSize("timeline", timeline.height)

    Splitter {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 240
        onResizingChanged: {
            root.preferences.setSize("items", side.width);
            root.preferences.setSize("inspector", inspector.width);
        }
        // Keys that the stage and the tree pass on.
        Keys.onPressed: event => {
            const distance = event.modifiers & Qt.ShiftModifier ? 10 : 1;
            const across = (event.key === Qt.Key_Right) - (event.key === Qt.Key_Left);
            const down = (event.key === Qt.Key_Down) - (event.key === Qt.Key_Up);
            event.accepted = across !== 0 || down !== 0;
            if (event.accepted)
                root.actions.nudge(across * distance, down * distance);
            else if (event.key === Qt.Key_Escape)
                root.editor.selectItems([]);
        }

        Splitter {
            id: side

            orientation: Qt.Vertical
            T.SplitView.preferredWidth: root.preferences.size("items", 230)
            T.SplitView.minimumWidth: 180
            T.SplitView.maximumWidth: root.width / 3
            onResizingChanged: root.preferences.setSize("references", references.height)

            ItemTree {
                id: tree

                editor: root.editor
                actions: root.actions
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                onMenuRequested: root.menuRequested()
            }
            ReferencesPanel {
                id: references

                visible: root.animating
                editor: root.editor
                T.SplitView.preferredHeight: root.preferences.size("references", 160)
                T.SplitView.minimumHeight: Theme.headerHeight
            }
        }
        StagePanel {
            id: stage

            focus: true
            editor: root.editor
            actions: root.actions
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 340
            onMenuRequested: root.menuRequested()
            onItemOpened: inspector.editText()
            onImageRequested: root.choosePicture(false)

            FilePicker {
                id: pictures

                property bool replacing: false

                title: qsTr("Choose a picture")
                patterns: ["*.png", "*.jpg", "*.jpeg", "*.svg", "*.gif", "*.webp", "*.bmp"]
                folder: root.files.folder
                onPicked: file => replacing ? root.actions.replaceImage(file) : root.actions.addImages([file], stage.centre())
            }
        }
        InspectorPanel {
            id: inspector

            editor: root.editor
            actions: root.actions
            partActions: root.partActions
            T.SplitView.preferredWidth: root.preferences.size("inspector", 304)
            T.SplitView.minimumWidth: 280
            T.SplitView.maximumWidth: root.width / 2
            onImageRequested: root.choosePicture(true)
        }
    }
    TimelinePanel {
        id: timeline

        visible: root.animating
        editor: root.editor
        actions: root.partActions
        T.SplitView.preferredHeight: root.preferences.size("timeline", Math.round(root.height * 0.35))
        T.SplitView.minimumHeight: 140

        HoverHandler {
            id: timelineHover
        }
    }
}
