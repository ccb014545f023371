pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// What the designer shows while no scene is open.
Flickable {
    id: root

    required property SceneFiles files
    readonly property int cardWidth: Math.floor((page.width - 5 * Theme.large) / 6)

    signal openRequested

    contentHeight: page.y + page.implicitHeight + Theme.huge
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    T.ScrollBar.vertical: ThinScrollBar {}

    DropArea {
        width: root.width
        height: Math.max(root.height, root.contentHeight)
        keys: ["text/uri-list"]
        onDropped: drop => root.files.open(drop.urls[0])
    }
    ColumnLayout {
        id: page

        x: Math.round((root.width - width) / 2)
        y: Math.max(Theme.huge, Math.round((root.height - implicitHeight) * 0.4))
        width: Math.min(1400, root.width - 4 * Theme.huge)
        spacing: Theme.large

        Caption {
            text: qsTr("Make it move")
            font: Theme.displayFont
        }
        Caption {
            text: qsTr("Design a scene, animate it, and play it in any Qt Quick application. Start from one of these.")
            color: Theme.textMuted
            Layout.bottomMargin: Theme.large
        }
        // Not a layout: a card's height follows from its width.
        Row {
            spacing: Theme.large

            Repeater {
                model: [
                    { name: "prize-wheel", title: qsTr("Prize wheel"), description: qsTr("Paste your own names, set the odds and spin.") },
                    { name: "battle", title: qsTr("Battle cutscene"), description: qsTr("One attack, for any actor and victim.") },
                    { name: "dialogue", title: qsTr("Dialogue"), description: qsTr("Typed lines, a camera and music.") },
                    { name: "menu", title: qsTr("Animated menu"), description: qsTr("Cards that slide in and answer a click.") },
                    { name: "controls", title: qsTr("Controls"), description: qsTr("A toggle, likes, tabs and a dialog.") },
                    { name: "", title: qsTr("Empty scene"), description: qsTr("A blank stage with a timeline.") }
                ]

                TemplateCard {
                    required property var modelData

                    objectName: "template." + (modelData.name || "empty")
                    text: modelData.title
                    description: modelData.description
                    source: modelData.name === "" ? "" : "qrc:/templates/" + modelData.name + ".pirouette"
                    width: root.cardWidth
                    onClicked: modelData.name === "" ? root.files.create() : root.files.createFrom(source)
                }
            }
        }
        RowLayout {
            Layout.topMargin: Theme.huge

            Caption {
                text: qsTr("Recent scenes")
                font: Theme.titleFont
                Layout.fillWidth: true
            }
            TextButton {
                iconName: "folder"
                text: qsTr("Open…")
                onClicked: root.openRequested()
            }
        }
        Caption {
            visible: recent.count === 0
            text: qsTr("The scenes that you save or open will be listed here.")
            color: Theme.textFaint
        }
        Flow {
            spacing: Theme.large
            Layout.fillWidth: true

            Repeater {
                id: recent

                model: root.files.recent

                T.AbstractButton {
                    id: file

                    required property var modelData

                    objectName: "recent." + text
                    width: root.cardWidth
                    height: 52
                    padding: Theme.medium
                    leftPadding: Theme.huge + Theme.iconSize
                    text: modelData.name
                    hoverEnabled: true
                    focusPolicy: Qt.TabFocus
                    onClicked: root.files.open(modelData.url)

                    background: Rectangle {
                        radius: Theme.radiusLarge
                        color: file.hovered ? Theme.field : Theme.panel
                        border.color: file.hovered || file.visualFocus ? Theme.accent : Theme.line
                    }
                    contentItem: ColumnLayout {
                        spacing: 0

                        Caption {
                            text: file.text
                            font: Theme.strongFont
                            Layout.fillWidth: true
                        }
                        Caption {
                            text: file.modelData.folder
                            font: Theme.smallFont
                            color: Theme.textFaint
                            elide: Text.ElideMiddle
                            Layout.fillWidth: true
                        }
                    }

                    Icon {
                        x: Theme.large
                        anchors.verticalCenter: parent.verticalCenter
                        name: "file"
                    }
                }
            }
        }
    }
}
