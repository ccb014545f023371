pragma ComponentBehavior: Bound

import QtQuick
import Pirouette

// Motion that follows a layout: cards are dealt into a Flow, sorted, and moved to another parent.
Rectangle {
    id: root

    readonly property int fullHand: 12
    // The numbers of the cards that are left, from 0 to 51.
    property var stock: shuffled()
    property int held: 0
    property int turn: 0
    property bool bySuit: false

    function shuffled(): var {
        const numbers = [];
        for (let number = 0; number < 52; ++number)
            numbers.splice(Math.floor(Math.random() * (number + 1)), 0, number);
        return numbers;
    }

    function dealOne(): void {
        if (held >= fullHand || stock.length === 0)
            return;
        cards.append({ number: stock[0] });
        stock = stock.slice(1);
        ++held;
    }

    function deal(count: int): void {
        Procedures.sequence({ loops: count }).call(dealOne).wait(110).start();
    }

    function sort(): void {
        bySuit = !bySuit;
        const keyAt = row => bySuit ? cards.get(row).number : cards.get(row).number % 13 * 52 + cards.get(row).number;
        for (let row = 1; row < cards.count; ++row) {
            let place = 0;
            while (keyAt(place) < keyAt(row))
                ++place;
            cards.move(row, place, 1);
        }
    }

    width: 960
    height: 640
    gradient: Gradient {
        GradientStop { position: 0; color: "#17594a" }
        GradientStop { position: 1; color: "#0c3a32" }
    }
    Component.onCompleted: deal(8)

    ListModel { id: cards }

    Text {
        x: 40
        y: 32
        text: qsTr("Card table")
        color: "#f6f1e4"
        font { pixelSize: 26; weight: Font.DemiBold }
    }

    Row {
        anchors { right: side.left; rightMargin: 40 }
        y: 30
        spacing: 10

        TableButton { objectName: "deal"; text: qsTr("Deal"); primary: true; onClicked: root.deal(4) }
        TableButton { objectName: "sort"; text: root.bySuit ? qsTr("Sort by rank") : qsTr("Sort by suit"); onClicked: root.sort() }
        TableButton { objectName: "help"; text: qsTr("Help"); onClicked: help.open = true }
    }

    CardBack {
        id: deck

        x: pile.x - width - 48
        y: pile.y
        tint: backs.tint
        opacity: root.stock.length > 0 ? 1 : 0.2

        Behavior on tint { SpringMotionAnimation { response: 400 } }
        Behavior on opacity { CurveAnimation {} }
        TapHandler { onTapped: root.deal(1) }
    }

    Rectangle {
        id: pile

        objectName: "pile"
        x: side.x / 2 + 24
        y: 128
        width: deck.width
        height: deck.height
        radius: 10
        color: "#14000000"
        border { color: "#40f6f1e4"; width: 2 }
    }

    Flow {
        objectName: "hand"
        x: 40
        y: 316
        width: side.x - 80
        spacing: 12

        Repeater {
            model: cards

            // The slot follows the Flow, and the card in it follows a change of parent.
            Item {
                id: slot

                required property int number

                width: card.width
                height: card.height
                visible: card.parent === slot

                LayoutMotion { enterFrom: deck; duration: 420 }

                Card {
                    id: card

                    number: slot.number
                    raisable: slot.visible
                    rotation: slot.visible ? 0 : number * 7 % 25 - 12
                    onClicked: {
                        if (!slot.visible)
                            return;
                        z = ++root.turn;
                        parent = pile;
                        --root.held;
                        played.add(name, ink);
                    }

                    LayoutMotion { duration: 420 }
                }
            }
        }
    }

    Rectangle {
        id: side

        anchors.right: parent.right
        width: 280
        height: parent.height
        color: "#38000000"

        SideHeading { y: 40; text: qsTr("Card back") }
        BackCarousel { id: backs; objectName: "backs"; y: 76; width: parent.width }
        SideHeading { y: 256; text: qsTr("Played") }
        PlayedList {
            id: played

            objectName: "played"
            anchors { fill: parent; margins: 24; topMargin: 288 }
        }
    }

    HelpDialog { id: help; objectName: "dialog"; anchors.fill: parent }
}
