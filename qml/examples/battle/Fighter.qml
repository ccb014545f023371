import QtQuick
import Pirouette

/// The application's own item. The scene file knows nothing of it: an attack is given its `body` and `flash`.
Item {
    id: root

    required property string name
    required property color tint
    required property string taunt
    property bool facesLeft: false
    property bool chosen: false
    property int health: 100
    /// The handle of the attack that it is making, or null.
    property var attack: null
    property bool speaking: false
    readonly property alias body: body
    readonly property alias flash: flash

    signal clicked

    objectName: name
    width: 96
    height: 96
    z: attack ? 1 : 0

    Rectangle {
        x: -8
        y: root.height - 10
        width: root.width + 16
        height: 18
        radius: 9
        color: root.chosen ? "#ffcf5c" : "#40000000"
    }
    Rectangle {
        id: flash

        anchors.fill: parent
        radius: width / 2
        color: "#fff3c4"
        opacity: 0
    }
    PoseItem {
        id: body

        width: root.width
        height: root.height
        opacity: root.health > 0 ? 1 : 0.3

        Rectangle {
            anchors.fill: parent
            radius: 40
            gradient: Gradient {
                GradientStop { position: 0; color: Qt.lighter(root.tint, 1.3) }
                GradientStop { position: 1; color: root.tint }
            }
        }
        Row {
            x: root.facesLeft ? 18 : 38
            y: 32
            spacing: 16

            Repeater {
                model: 2

                Rectangle {
                    width: 12
                    height: 20
                    radius: 6
                    color: "#1c1642"

                    Rectangle { x: 2; y: 3; width: 5; height: 5; radius: 2.5 }
                }
            }
        }
        Rectangle {
            x: root.facesLeft ? 31 : 51
            y: 60
            width: 14
            height: root.speaking ? 14 : 5
            radius: 7
            color: "#1c1642"
        }
    }
    Rectangle {
        y: root.height + 18
        width: root.width
        height: 8
        radius: 4
        color: "#30ffffff"

        Rectangle {
            height: parent.height
            radius: parent.radius
            color: root.tint

            Procedure on width { to: root.width * root.health / 100; follow: true; curve: "outCubic" }
        }
        Text {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 12
            text: root.name
            color: "#d9d2ff"
            font.pixelSize: 14
        }
    }
    MouseArea {
        anchors.fill: parent
        onClicked: root.clicked()
    }
    BattleButton {
        objectName: root.name + " speech"
        anchors.horizontalCenter: parent.horizontalCenter
        y: -42
        visible: root.speaking
        text: root.taunt + "  ▸"
        onClicked: {
            root.speaking = false;
            root.attack.proceed();
        }
    }
}
