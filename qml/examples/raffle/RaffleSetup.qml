pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

/// The organiser's page: the list, the prizes and the look.
FocusScope {
    id: root

    required property WheelEntries list
    required property PrizeDraw draw
    required property bool isSample
    required property string face
    required property string report
    readonly property int drawn: draw.winners.length
    readonly property bool hasBegun: drawn > 0 || draw.interrupted

    signal fileChosen(url file)
    signal faceChosen(string face)
    signal exportWanted
    signal freshStartWanted
    signal started

    RaffleText {
        x: 40
        y: 28
        text: qsTr("Raffle")
        color: "#f3c563"
        font.pixelSize: 36
        font.weight: Font.Bold
    }
    ListCard {
        id: listCard

        x: 40
        y: 96
        width: (root.width - 104) * 0.54
        height: root.height - 250
        list: root.list
        isSample: root.isSample
        onFileChosen: file => root.fileChosen(file)
    }
    PrizesCard {
        x: listCard.x + listCard.width + 24
        y: listCard.y
        width: root.width - x - 40
        height: listCard.height
        draw: root.draw
    }
    RaffleText {
        objectName: "status"
        x: 40
        y: listCard.y + listCard.height + 10
        width: root.width - 80
        height: 52
        verticalAlignment: Text.AlignVCenter
        color: root.draw.errorString ? "#ff8f9c" : "#b9b3dc"
        font.pixelSize: 14
        text: root.list.errorString ? "" : root.draw.errorString || root.report || (root.isSample ? qsTr("With the sample list, nothing is saved.") : root.hasBegun ? qsTr("This raffle has begun, with %L1 drawn so far. It goes on where it stopped. Latecomers can be added only at the end of the list.").arg(root.drawn) : qsTr("Each draw is saved beside the list. If the program stops, open the same list again to go on."))
    }
    Row {
        x: 40
        anchors.verticalCenter: actions.verticalCenter
        spacing: 8

        RaffleText {
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: 8
            text: qsTr("3. Draw on a")
            color: "white"
            font.pixelSize: 22
            font.weight: Font.DemiBold
        }
        Repeater {
            model: [{ face: "wheel", text: qsTr("Wheel") }, { face: "reel", text: qsTr("Reel") }, { face: "grid", text: qsTr("Grid") }]

            RaffleButton {
                required property var modelData

                objectName: "face." + modelData.face
                text: modelData.text
                bright: root.face === modelData.face
                onClicked: root.faceChosen(modelData.face)
            }
        }
    }
    Row {
        id: actions

        x: root.width - width - 40
        y: root.height - height - 32
        spacing: 12

        ConfirmButton {
            objectName: "startOver"
            anchors.verticalCenter: parent.verticalCenter
            visible: root.list.errorString === "" && (root.hasBegun || root.draw.errorString !== "")
            label: qsTr("Start over")
            question: qsTr("Clear the winners?")
            onConfirmed: root.freshStartWanted()
        }
        RaffleButton {
            objectName: "export"
            anchors.verticalCenter: parent.verticalCenter
            visible: root.drawn > 0
            text: qsTr("Export results")
            onClicked: root.exportWanted()
        }
        RaffleButton {
            objectName: "start"
            enabled: root.list.errorString === "" && root.list.count > 0 && root.draw.prizes.length > 0
            text: root.hasBegun ? qsTr("Go on, full screen") : qsTr("Start, full screen")
            textSize: 22
            bright: true
            onClicked: root.started()
        }
    }
}
