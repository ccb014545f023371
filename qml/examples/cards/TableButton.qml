import QtQuick
import Pirouette

Rectangle {
    id: root

    property alias text: label.text
    property bool primary: false

    signal clicked

    width: label.width + 36
    height: 38
    radius: 19
    color: primary ? (hover.hovered ? "#ffdf8e" : "#f3c968") : (hover.hovered ? "#40ffffff" : "#22ffffff")
    scale: tap.pressed ? 0.94 : 1

    Behavior on color { CurveAnimation { duration: 120 } }
    Behavior on scale { SpringMotionAnimation { response: 200; bounce: 0.4 } }

    Text {
        id: label

        anchors.centerIn: parent
        color: root.primary ? "#2b2410" : "#f6f1e4"
        font { pixelSize: 15; weight: Font.DemiBold }
    }
    HoverHandler { id: hover; cursorShape: Qt.PointingHandCursor }
    TapHandler { id: tap; gesturePolicy: TapHandler.ReleaseWithinBounds; onTapped: root.clicked() }
}
