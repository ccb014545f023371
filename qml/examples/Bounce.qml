import QtQuick
import Pirouette

// A box that bounces from one point to another. Click anywhere to send it there.
Rectangle {
    id: root

    property point destination: Qt.point(500, 290)

    width: 640
    height: 400
    color: "#1b1e2b"

    Rectangle {
        x: root.destination.x - width / 2
        y: root.destination.y - height / 2
        width: 84
        height: 84
        radius: 20
        color: "transparent"
        border.color: "#4a5070"
        border.width: 2
    }

    Rectangle {
        id: box

        objectName: "box"
        x: 80
        y: 70
        width: 64
        height: 64
        radius: 14
        color: "#ff7a59"
    }

    Procedure {
        id: hop

        target: box
        to: ({ x: root.destination.x - box.width / 2, y: root.destination.y - box.height / 2 })
        duration: 1200
        curve: "outBounce"
        running: true
    }

    Text {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 16 }
        text: qsTr("Click anywhere")
        color: "#9aa1bd"
        font.pixelSize: 14
    }

    TapHandler {
        onTapped: {
            hop.stop();
            root.destination = point.position;
            hop.start();
        }
    }
}
