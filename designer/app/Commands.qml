import Pirouette.Designer
import QtQuick

/// Every command of the menus. Qt 6.4's qmllint does not know StandardKey.
Item {
    id: root

    required property Editor editor
    required property SceneFiles files
    required property ItemActions actions
    required property PartActions partActions
    required property MachineActions machineActions
    required property ComponentActions components
    required property FilePrompts prompts
    required property Workspace workspace
    readonly property Document document: editor.document
    readonly property bool editing: files.sceneOpen && editor.mode !== Editor.Play
    readonly property bool itemsPicked: editing && editor.currentItem !== ""
    readonly property bool anyPicked: itemsPicked || editor.partsSelected
    readonly property PathTool pathTool: workspace.stage.pathTool

    readonly property Command create: Command {
        text: qsTr("New scene")
        iconName: "file"
        sequences: [StandardKey.New] // qmllint disable unqualified
        onActivated: root.prompts.whenSaved(() => root.files.create())
    }
    readonly property Command open: Command {
        text: qsTr("Open…")
        iconName: "folder"
        sequences: [StandardKey.Open] // qmllint disable unqualified
        onActivated: root.prompts.open()
    }
    readonly property Command save: Command {
        text: qsTr("Save")
        iconName: "save"
        sequences: [StandardKey.Save] // qmllint disable unqualified
        enabled: root.files.sceneOpen
        onActivated: root.prompts.save(null)
    }
    readonly property Command saveAs: Command {
        text: qsTr("Save as…")
        sequences: ["Ctrl+Shift+S"]
        enabled: root.files.sceneOpen
        onActivated: root.prompts.saveAs(null)
    }
    readonly property Command importFile: Command {
        text: qsTr("Import…")
        iconName: "importFile"
        sequences: ["Ctrl+I"]
        enabled: root.editing
        onActivated: root.workspace.importFile()
    }
    readonly property Command exportScene: Command {
        text: qsTr("Export…")
        iconName: "exportFile"
        sequences: ["Ctrl+E"]
        enabled: root.files.sceneOpen
        onActivated: root.exportRequested()
    }
    readonly property Command close: Command {
        text: qsTr("Close scene")
        sequences: ["Ctrl+W"]
        enabled: root.files.sceneOpen
        onActivated: root.prompts.whenSaved(() => root.files.close())
    }
    readonly property Command quit: Command {
        text: qsTr("Quit")
        sequences: ["Ctrl+Q"]
        onActivated: root.quitRequested()
    }
    readonly property Command undo: Command {
        text: root.document.undoLabel === "" ? qsTr("Undo") : qsTr("Undo: %1").arg(root.document.undoLabel)
        iconName: "undo"
        sequences: [StandardKey.Undo] // qmllint disable unqualified
        enabled: root.editing && root.document.undoLabel !== ""
        autoRepeat: true
        onActivated: root.document.undo()
    }
    readonly property Command redo: Command {
        text: root.document.redoLabel === "" ? qsTr("Redo") : qsTr("Redo: %1").arg(root.document.redoLabel)
        iconName: "redo"
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: root.editing && root.document.redoLabel !== ""
        autoRepeat: true
        onActivated: root.document.redo()
    }
    readonly property Command cut: Command {
        text: qsTr("Cut")
        sequences: [StandardKey.Cut] // qmllint disable unqualified
        enabled: root.anyPicked
        onActivated: root.editor.inTimeline ? root.partActions.cut() : root.actions.cut()
    }
    readonly property Command copy: Command {
        text: qsTr("Copy")
        iconName: "copy"
        sequences: [StandardKey.Copy] // qmllint disable unqualified
        enabled: root.anyPicked
        onActivated: root.editor.inTimeline ? root.partActions.copy() : root.actions.copy()
    }
    readonly property Command paste: Command {
        text: qsTr("Paste")
        iconName: "paste"
        sequences: [StandardKey.Paste] // qmllint disable unqualified
        enabled: root.editing
        onActivated: root.partActions.paste() || root.actions.paste()
    }
    readonly property Command duplicate: Command {
        text: qsTr("Duplicate")
        sequences: ["Ctrl+D"]
        enabled: root.anyPicked
        onActivated: root.editor.inTimeline ? root.partActions.duplicate() : root.actions.duplicate()
    }
    readonly property Command remove: Command {
        text: qsTr("Delete")
        iconName: "trash"
        sequences: ["Del", "Backspace"]
        enabled: root.anyPicked || root.pathTool.pointSelected
        onActivated: root.pathTool.task !== PathTool.Off ? root.pathTool.removePoint() : root.editor.inTimeline ? root.partActions.remove() : root.actions.remove()
    }
    readonly property Command selectAll: Command {
        text: qsTr("Select all")
        sequences: [StandardKey.SelectAll] // qmllint disable unqualified
        enabled: root.editing
        onActivated: root.editor.inTimeline ? root.partActions.selectAll() : root.actions.selectAll()
    }
    readonly property Command rename: Command {
        text: qsTr("Rename")
        iconName: "rename"
        sequences: ["F2"]
        enabled: root.itemsPicked
        onActivated: root.workspace.renameCurrent()
    }
    readonly property Command group: Command {
        text: qsTr("Group")
        iconName: "group"
        sequences: ["Ctrl+G"]
        enabled: root.itemsPicked
        onActivated: root.actions.group()
    }
    readonly property Command ungroup: Command {
        text: qsTr("Ungroup")
        sequences: ["Ctrl+Shift+G"]
        enabled: root.itemsPicked && root.actions.groupSelected
        onActivated: root.actions.ungroup()
    }
    readonly property Command drawRectangle: Command {
        text: qsTr("Draw a rectangle")
        iconName: "rectangle"
        sequences: ["R"]
        enabled: root.editing
        onActivated: root.workspace.stage.toggleDrawing("rectangle")
    }
    readonly property Command drawEllipse: Command {
        text: qsTr("Draw an ellipse")
        iconName: "ellipse"
        sequences: ["O"]
        enabled: root.editing
        onActivated: root.workspace.stage.toggleDrawing("ellipse")
    }
    readonly property Command drawText: Command {
        text: qsTr("Draw a text")
        iconName: "text"
        sequences: ["T"]
        enabled: root.editing
        onActivated: root.workspace.stage.toggleDrawing("text")
    }
    readonly property Command pen: Command {
        text: qsTr("Draw a path")
        iconName: "pen"
        sequences: ["P"]
        enabled: root.editing
        onActivated: root.workspace.stage.togglePen()
    }
    readonly property Command editPoints: Command {
        text: root.pathTool.offer === PathTool.Bending ? qsTr("Bend the way") : qsTr("Edit points")
        iconName: "points"
        sequences: ["E"]
        enabled: root.editing && root.pathTool.offer !== PathTool.Off
        onActivated: root.workspace.stage.togglePoints()
    }
    readonly property Command movePivot: Command {
        text: qsTr("Move the pivot")
        iconName: "pivot"
        sequences: ["Y"]
        enabled: root.editing && root.workspace.stage.hasPivot
        onActivated: root.workspace.stage.togglePivot()
    }
    readonly property Command makeComponent: Command {
        text: qsTr("Make component…")
        iconName: "scene"
        sequences: ["Ctrl+K"]
        enabled: root.itemsPicked
        onActivated: root.componentRequested()
    }
    readonly property Command openComponent: Command {
        text: qsTr("Edit the component")
        sequences: ["Ctrl+Shift+K"]
        enabled: root.itemsPicked && root.components.componentSelected
        onActivated: root.components.open()
    }
    readonly property Command pointerStates: Command {
        text: qsTr("Add hover and press")
        iconName: "pointer"
        sequences: ["Ctrl+H"]
        enabled: root.itemsPicked
        onActivated: root.machineActions.addPointerStates()
    }
    readonly property Command switchStates: Command {
        text: qsTr("Add on and off")
        iconName: "toggle"
        sequences: ["Ctrl+T"]
        enabled: root.itemsPicked
        onActivated: root.machineActions.addSwitchStates()
    }
    readonly property Command toFront: Command {
        text: qsTr("Bring to front")
        sequences: ["]"]
        enabled: root.itemsPicked
        onActivated: root.actions.restack(ItemActions.ToFront)
    }
    readonly property Command forward: Command {
        text: qsTr("Bring forward")
        sequences: ["Ctrl+]"]
        enabled: root.itemsPicked
        onActivated: root.actions.restack(ItemActions.Forward)
    }
    readonly property Command backward: Command {
        text: qsTr("Send backward")
        sequences: ["Ctrl+["]
        enabled: root.itemsPicked
        onActivated: root.actions.restack(ItemActions.Backward)
    }
    readonly property Command toBack: Command {
        text: qsTr("Send to back")
        sequences: ["["]
        enabled: root.itemsPicked
        onActivated: root.actions.restack(ItemActions.ToBack)
    }
    readonly property Command hide: Command {
        text: qsTr("Hide or show")
        iconName: "eye"
        sequences: ["Ctrl+Shift+H"]
        enabled: root.itemsPicked
        onActivated: root.actions.toggleHidden()
    }
    readonly property Command lock: Command {
        text: qsTr("Lock or unlock")
        iconName: "lock"
        sequences: ["Ctrl+Shift+L"]
        enabled: root.itemsPicked
        onActivated: root.actions.toggleLocked()
    }
    readonly property Command design: Command {
        text: qsTr("Design")
        iconName: "pointer"
        sequences: ["Ctrl+1"]
        enabled: root.files.sceneOpen
        onActivated: root.enter(Editor.Design)
    }
    readonly property Command animate: Command {
        text: qsTr("Animate")
        iconName: "key"
        sequences: ["Ctrl+2"]
        enabled: root.files.sceneOpen
        onActivated: root.enter(Editor.Animate)
    }
    readonly property Command interact: Command {
        text: qsTr("Interact")
        iconName: "machine"
        sequences: ["Ctrl+4"]
        enabled: root.files.sceneOpen
        onActivated: root.enter(Editor.Interact)
    }
    readonly property Command play: Command {
        text: qsTr("Play")
        iconName: "play"
        sequences: ["Ctrl+3"]
        enabled: root.files.sceneOpen
        onActivated: root.enter(Editor.Play)
    }
    readonly property Command fit: Command {
        text: qsTr("Fit")
        iconName: "fit"
        sequences: ["F"]
        enabled: root.editing
        onActivated: root.workspace.fit()
    }
    readonly property Command zoomIn: Command {
        text: qsTr("Zoom in")
        iconName: "plus"
        sequences: ["Ctrl++", "Ctrl+="]
        enabled: root.editing
        autoRepeat: true
        onActivated: root.workspace.stage.zoomBy(1.25)
    }
    readonly property Command zoomOut: Command {
        text: qsTr("Zoom out")
        iconName: "minus"
        sequences: ["Ctrl+-"]
        enabled: root.editing
        autoRepeat: true
        onActivated: root.workspace.stage.zoomBy(0.8)
    }
    readonly property Command realSize: Command {
        text: qsTr("Real size")
        sequences: ["Ctrl+0"]
        enabled: root.editing
        onActivated: root.workspace.stage.zoomTo(1)
    }
    readonly property Command manual: Command {
        text: qsTr("Manual")
        iconName: "book"
        sequences: ["Shift+F1"]
        onActivated: root.manualRequested()
    }
    readonly property Command help: Command {
        text: qsTr("Keys and gestures")
        iconName: "info"
        sequences: ["F1"]
        onActivated: root.helpRequested()
    }

    signal componentRequested
    signal exportRequested
    signal helpRequested
    signal manualRequested
    signal quitRequested

    function enter(mode: int): void {
        editor.finishTyping();
        editor.mode = mode;
    }
}
