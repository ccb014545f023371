import Pirouette
import QtQuick

/// What's for lunch? Tap or flick the wheel, or press Space.
Rectangle {
    id: root

    width: 560
    height: 660
    color: "#fbf6ec"

    PrizeWheel {
        id: lunch

        objectName: "wheel"
        anchors.fill: parent
        anchors.margins: 24
        anchors.bottomMargin: 100
        focus: true
        model: ["Ramen", "Tacos", "Falafel", "Pizza", "Dumplings", "Curry", "Salad", "Bibimbap"]
        wheel.scatter: 0.8
        wheel.onStarted: verdict.text = "…"
        onLanded: (index, entry) => verdict.text = qsTr("%1 it is!").arg(entry.label)
    }

    Text {
        id: verdict

        objectName: "verdict"
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - 80
        text: qsTr("Tap or flick to pick lunch")
        textFormat: Text.PlainText
        color: lunch.rimColor
        font.pixelSize: 28
        font.weight: Font.DemiBold
    }
}
