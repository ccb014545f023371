pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// The menus, the modes and Export.
Rectangle {
    id: root

    required property Commands commands
    readonly property Editor editor: commands.editor
    readonly property bool sceneOpen: commands.files.sceneOpen

    implicitHeight: 44
    color: Theme.panel

    IconButton {
        id: home

        objectName: "home"
        x: Theme.medium
        anchors.verticalCenter: parent.verticalCenter
        iconName: "logo"
        iconSize: 22
        iconColor: Theme.accent
        text: qsTr("Back to the welcome page")
        onClicked: root.commands.close.activated()
    }
    T.MenuBar {
        id: menuBar

        x: home.x + home.width + Theme.small
        anchors.verticalCenter: parent.verticalCenter
        implicitWidth: contentWidth
        implicitHeight: Theme.controlHeight

        contentItem: Row {
            Repeater {
                model: menuBar.contentModel
            }
        }
        delegate: T.MenuBarItem {
            id: heading

            objectName: "menuBar." + text
            implicitWidth: implicitContentWidth + 2 * horizontalPadding
            implicitHeight: Theme.controlHeight
            horizontalPadding: Theme.medium + Theme.tiny
            hoverEnabled: true

            contentItem: Caption {
                text: heading.text
                color: heading.menu?.visible || heading.hovered ? Theme.text : Theme.textMuted
            }
            background: Rectangle {
                radius: Theme.radius
                color: heading.menu?.visible ? Theme.pressed : heading.hovered || heading.visualFocus ? Theme.hover : "transparent"
            }

            // After Escape, Qt's bar goes on opening whichever heading is hovered, and a click there closes it again.
            Connections {
                target: heading.menu

                function onEscaped(): void {
                    heading.triggered();
                }
            }
        }

        PopupMenu {
            title: qsTr("File")

            CommandEntry { command: root.commands.create }
            CommandEntry { command: root.commands.open }
            MenuDivider {}
            CommandEntry { command: root.commands.save }
            CommandEntry { command: root.commands.saveAs }
            MenuDivider {}
            CommandEntry { command: root.commands.importFile }
            CommandEntry { command: root.commands.exportScene }
            MenuDivider {}
            CommandEntry { command: root.commands.close }
            CommandEntry { command: root.commands.quit }
        }
        PopupMenu {
            title: qsTr("Edit")

            CommandEntry { command: root.commands.undo }
            CommandEntry { command: root.commands.redo }
            MenuDivider {}
            CommandEntry { command: root.commands.cut }
            CommandEntry { command: root.commands.copy }
            CommandEntry { command: root.commands.paste }
            CommandEntry { command: root.commands.duplicate }
            CommandEntry { command: root.commands.remove }
            CommandEntry { command: root.commands.selectAll }
            MenuDivider {}
            CommandEntry { command: root.commands.rename }
            CommandEntry { command: root.commands.group }
            CommandEntry { command: root.commands.ungroup }
            CommandEntry { command: root.commands.makeComponent }
            CommandEntry { command: root.commands.openComponent }
            MenuDivider {}
            CommandEntry { command: root.commands.pointerStates }
            CommandEntry { command: root.commands.switchStates }
            MenuDivider {}
            CommandEntry { command: root.commands.toFront }
            CommandEntry { command: root.commands.forward }
            CommandEntry { command: root.commands.backward }
            CommandEntry { command: root.commands.toBack }
            MenuDivider {}
            CommandEntry { command: root.commands.hide }
            CommandEntry { command: root.commands.lock }
        }
        PopupMenu {
            title: qsTr("Draw")

            CommandEntry { command: root.commands.drawRectangle }
            CommandEntry { command: root.commands.drawEllipse }
            CommandEntry { command: root.commands.drawText }
            CommandEntry { command: root.commands.pen }
        }
        PopupMenu {
            title: qsTr("View")

            CommandEntry { command: root.commands.design }
            CommandEntry { command: root.commands.animate }
            CommandEntry { command: root.commands.interact }
            CommandEntry { command: root.commands.play }
            MenuDivider {}
            CommandEntry { command: root.commands.fit }
            CommandEntry { command: root.commands.zoomIn }
            CommandEntry { command: root.commands.zoomOut }
            CommandEntry { command: root.commands.realSize }
        }
        PopupMenu {
            title: qsTr("Help")

            CommandEntry { command: root.commands.manual }
            CommandEntry { command: root.commands.help }
        }
    }
    Segmented {
        id: modes

        objectName: "mode"
        anchors.centerIn: parent
        height: 30
        visible: root.sceneOpen
        value: root.editor.mode
        chosenColor: [Theme.accent, Theme.animate, Theme.live, Theme.guide][root.editor.mode]
        chosenTextColor: Theme.ink
        choices: [
            { value: Editor.Design, text: qsTr("Design"), icon: "pointer", tip: qsTr("Lay out the items at rest") },
            { value: Editor.Animate, text: qsTr("Animate"), icon: "key", tip: qsTr("Move them over time") },
            { value: Editor.Interact, text: qsTr("Interact"), icon: "machine", tip: qsTr("Give them states, and say what leads from one to the next") },
            { value: Editor.Play, text: qsTr("Play"), icon: "play", tip: qsTr("Run the scene as an application would") }
        ]
        onEdited: mode => root.commands.enter(mode)
    }
    Row {
        x: root.width - width - Theme.large
        anchors.verticalCenter: parent.verticalCenter
        visible: root.sceneOpen
        spacing: Theme.small

        Caption {
            width: Math.min(implicitWidth, root.width / 2 - modes.width / 2 - 200)
            height: Theme.controlHeight
            rightPadding: Theme.medium
            text: root.editor.document.modified ? qsTr("%1 · edited").arg(root.commands.files.title) : root.commands.files.title
            color: Theme.textFaint
            elide: Text.ElideMiddle
        }
        Repeater {
            model: [root.commands.undo, root.commands.redo, root.commands.save]

            IconButton {
                required property Command modelData

                iconName: modelData.iconName
                text: modelData.text
                shortcut: KeyNames.shown(modelData.sequences[0])
                enabled: modelData.enabled
                onClicked: modelData.activated()
            }
        }
        TextButton {
            objectName: "export"
            iconName: "exportFile"
            text: qsTr("Export")
            tip: qsTr("Take the scene to your application, or render it")
            onClicked: root.commands.exportScene.activated()
        }
    }
    Rectangle {
        y: root.height - 1
        width: root.width
        height: 1
        color: Theme.line
    }
}
