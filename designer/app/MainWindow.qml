pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

T.ApplicationWindow {
    id: root

    required property Editor editor
    required property SceneFiles files
    required property Preferences preferences
    /// The user has answered for any unsaved changes.
    property bool mayClose: false

    width: Math.min(preferences.size("windowWidth", 1440), Screen.desktopAvailableWidth)
    height: Math.min(preferences.size("windowHeight", 900), Screen.desktopAvailableHeight)
    minimumWidth: 960
    minimumHeight: 520
    visible: true
    color: Theme.canvas
    font: Theme.font
    title: files.sceneOpen ? qsTr("%1 — Pirouette").arg(files.title + (editor.document.modified ? "*" : "")) : "Pirouette"
    Component.onCompleted: {
        // At the screen's full height, the title bar would push the window's foot off the screen.
        if (preferences.maximised() || height >= Screen.desktopAvailableHeight)
            showMaximized();
    }
    onClosing: close => {
        preferences.setMaximised(visibility === Window.Maximized);
        if (visibility === Window.Windowed) {
            preferences.setSize("windowWidth", width);
            preferences.setSize("windowHeight", height);
        }
        editor.finishTyping();
        close.accepted = mayClose || !editor.document.modified;
        if (close.accepted) {
            (manual.object as ManualWindow)?.close();
        } else {
            prompts.whenSaved(() => {
                root.mayClose = true;
                root.close();
            });
        }
    }

    ItemActions {
        id: actions

        editor: root.editor
        onListPasted: pastedEntries.paste()
    }
    PartActions {
        id: partActions

        editor: root.editor
    }
    MachineActions {
        id: machineActions

        editor: root.editor
    }
    ComponentActions {
        id: components

        editor: root.editor
    }
    MakeComponentDialog {
        id: making

        components: components
    }
    WheelEntryEdits {
        id: pastedEntries

        editor: root.editor
        itemId: root.editor.currentItem
        onProblemChanged: {
            if (problem !== "")
                root.editor.complain(problem);
        }
    }
    EntryImportDialog {
        edits: pastedEntries
    }
    FilePrompts {
        id: prompts

        editor: root.editor
        files: root.files
    }
    Commands {
        id: commands

        editor: root.editor
        files: root.files
        actions: actions
        partActions: partActions
        machineActions: machineActions
        components: components
        prompts: prompts
        workspace: workspace
        onExportRequested: {
            root.editor.finishTyping();
            exporting.active = true;
            (exporting.object as ExportDialog).open();
        }
        onComponentRequested: making.open()
        onHelpRequested: help.open()
        onManualRequested: {
            manual.active = true;
            (manual.object as ManualWindow).open();
        }
        onQuitRequested: root.close()
    }
    Connections {
        target: root.editor

        function onMessageShown(text: string, failure: bool): void {
            toast.show(text, failure);
        }
        // A note would take the clicks that are meant for the scene.
        function onModeChanged(): void {
            if (root.editor.mode === Editor.Play && !toast.failure)
                toast.close();
        }
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TopBar {
            commands: commands
            Layout.fillWidth: true
        }
        Repeater {
            model: Array.from(root.files.leftovers).slice(0, 3)

            RecoveryBanner {
                Layout.fillWidth: true
                Layout.margins: Theme.small
                onRecoverRequested: {
                    const id = modelData.id;
                    prompts.whenSaved(() => root.files.recover(id));
                }
                onDiscardRequested: root.files.discardLeftover(modelData.id)
            }
        }
        Item {
            id: body

            Layout.fillWidth: true
            Layout.fillHeight: true

            Workspace {
                id: workspace

                anchors.fill: parent
                visible: commands.editing
                focus: visible
                editor: root.editor
                actions: actions
                partActions: partActions
                machineActions: machineActions
                components: components
                files: root.files
                preferences: root.preferences
                onMenuRequested: itemMenu.popup()
            }
            Lazy {
                active: !root.files.sceneOpen

                WelcomePage {
                    width: body.width
                    height: body.height
                    files: root.files
                    onOpenRequested: prompts.open()
                }
            }
            Lazy {
                active: root.editor.mode === Editor.Play

                PlayPanel {
                    width: body.width
                    height: body.height
                    editor: root.editor
                }
            }
        }
    }
    ItemMenu {
        id: itemMenu

        commands: commands
    }
    Instantiator {
        id: exporting

        active: false
        delegate: ExportDialog {
            parent: root.T.Overlay.overlay
            editor: root.editor
        }
    }
    Instantiator {
        id: manual

        active: false
        delegate: ManualWindow {}
    }
    HelpDialog {
        id: help
    }
    Toast {
        id: toast
    }
}
