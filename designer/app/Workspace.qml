pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// The panels of Design, Animate and Interact.
Splitter {
    id: root

    required property Editor editor
    required property ItemActions actions
    required property PartActions partActions
    required property MachineActions machineActions
    required property ComponentActions components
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
    function importFile(): void {
        imports.ask(stage.centre());
    }

    /// `suffix` is empty for a picture.
    function chooseFile(suffix: string, replacing: bool): void {
        picker.suffix = suffix;
        picker.replacing = replacing;
        picker.open();
    }

    orientation: Qt.Vertical
    onResizingChanged: animating ? preferences.setSize("timeline", timeline.height) : preferences.setSize("machines", machines.height)

    Binding {
        target: FileDialogs
        property: "folder"
        value: root.files.folder
    }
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
            else if (event.key === Qt.Key_Escape && root.editor.selectedItemCount === 0)
                root.components.close(root.components.opened.length - 1);
            else if (event.key === Qt.Key_Escape)
                root.editor.selectItems([]);
        }

        Splitter {
            id: side

            orientation: Qt.Vertical
            T.SplitView.preferredWidth: root.preferences.size("items", 230)
            T.SplitView.minimumWidth: 180
            T.SplitView.maximumWidth: root.width / 3
            onResizingChanged: root.animating ? root.preferences.setSize("references", references.height) : root.preferences.setSize("variables", variables.height)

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
            VariablesPanel {
                id: variables

                visible: !root.animating
                editor: root.editor
                T.SplitView.preferredHeight: root.preferences.size("variables", 160)
                T.SplitView.minimumHeight: Theme.headerHeight
            }
        }
        StagePanel {
            id: stage

            focus: true
            editor: root.editor
            actions: root.actions
            components: root.components
            showsOnionSkins: timeline.showsOnionSkins
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 340
            onMenuRequested: root.menuRequested()
            onItemOpened: inspector.editText()
            onFileRequested: suffix => root.chooseFile(suffix, false)
            onFilesDropped: (urls, centre) => imports.add(urls, centre)

            FileImports {
                id: imports

                actions: root.actions
                components: root.components
                effects: timeline.effects
            }
            FilePicker {
                id: picker

                property string suffix
                property bool replacing: false

                title: suffix === "" ? qsTr("Choose a picture") : qsTr("Choose a %1 file").arg(suffix)
                patterns: suffix !== "" ? ["*" + suffix] : FilePatterns.pictures
                folder: root.files.folder
                onPicked: file => {
                    if (suffix === "" && replacing)
                        root.actions.replaceImage(file);
                    else if (suffix === "")
                        root.actions.addImages([file], stage.centre());
                    else if (replacing)
                        root.components.replaceFile(file);
                    else
                        root.components.add(file, stage.centre());
                }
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
            onFileRequested: suffix => root.chooseFile(suffix, true)
            onComponentOpenRequested: root.components.open()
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
    MachinesPanel {
        id: machines

        visible: root.editor.mode === Editor.Interact
        editor: root.editor
        actions: root.machineActions
        T.SplitView.preferredHeight: root.preferences.size("machines", Math.round(root.height * 0.38))
        T.SplitView.minimumHeight: 140
    }
}
