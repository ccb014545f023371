pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

// Everyday UI motion: a staggered list, hover feedback, a counting number and a card on a spring.
Rectangle {
    id: root

    readonly property var channels: [
        { name: qsTr("Kiosks"), sales: 4820, tint: "#8b7bff" },
        { name: qsTr("Web shop"), sales: 3910, tint: "#5ad1a5" },
        { name: qsTr("Mobile app"), sales: 2675, tint: "#ffc857" },
        { name: qsTr("Partners"), sales: 1540, tint: "#ff7a59" },
        { name: qsTr("Events"), sales: 860, tint: "#5ab8ff" }
    ]
    property int current: 0
    readonly property int rowHeight: 64

    width: 760
    height: 480
    color: "#1b1e2b"

    Text {
        x: 40
        y: 36
        text: qsTr("Sales this week")
        color: "#f2f4fb"
        font { pixelSize: 24; weight: Font.DemiBold }
    }

    Column {
        id: list

        x: 40
        y: 96

        Repeater {
            id: rows

            model: root.channels

            Item {
                id: row

                required property int index
                required property var modelData

                objectName: "row" + index
                width: 400
                height: root.rowHeight

                Rectangle {
                    width: parent.width
                    height: parent.height - 10
                    radius: 12

                    // Each change of `to` sets out from wherever the last one has got to.
                    Procedure on color { to: hover.hovered ? "#343a56" : "#262a3d"; follow: true; duration: 180 }
                    Procedure on x { to: hover.hovered ? 10 : 0; follow: true; curve: "outBack" }

                    Text { x: 18; y: 9; text: row.modelData.name; color: "#f2f4fb"; font.pixelSize: 15 }
                    Rectangle {
                        x: 18
                        y: 36
                        height: 6
                        radius: 3
                        color: row.modelData.tint

                        Procedure on width { to: row.modelData.sales / 13.3; delay: 250 + 70 * row.index; duration: 700; curve: "outQuart" }
                    }
                }
                HoverHandler {
                    id: hover

                    onHoveredChanged: if (hovered) root.current = row.index
                }
            }
        }
    }

    Procedure {
        id: entrance

        from: ({ opacity: 0, x: -40 })
        to: ({ opacity: 1, x: 0 })
        stagger: 70
        duration: 450
        curve: "outCubic"
    }

    Rectangle {
        objectName: "card"
        x: 490
        width: 230
        height: 110
        radius: 16

        SpringMotion on y { to: list.y + root.current * root.rowHeight * 0.8; stiffness: 220; damping: 20 }
        Procedure on color { to: root.channels[root.current].tint; follow: true; colorSpace: Procedure.Oklab }

        Procedure { id: count; to: root.channels[root.current].sales; follow: true; duration: 600; curve: "outCubic" }

        Text { x: 22; y: 18; text: root.channels[root.current].name; color: "#1b1e2b"; font.pixelSize: 15 }
        Text {
            objectName: "count"
            x: 22
            y: 42
            text: Math.round(count.value).toLocaleString(Qt.locale(), "f", 0)
            color: "#1b1e2b"
            font { pixelSize: 42; weight: Font.Bold }
        }
    }

    Component.onCompleted: {
        entrance.targets = root.channels.map((channel, index) => rows.itemAt(index));
        entrance.start();
    }
}
