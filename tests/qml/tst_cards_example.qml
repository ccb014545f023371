import QtQuick
import "support"

MotionCase {
    id: root

    property Item table

    name: "CardsExample"
    width: 960
    height: 640
    visible: true
    when: windowShown

    function deal() {
        table = createTemporaryObject(Qt.createComponent("../../qml/examples/cards/CardTable.qml"), root);
        advance(2000);
        return findChild(table, "hand");
    }

    function cardsIn(hand) {
        return Array.from(hand.children).filter(slot => slot.visible && slot.children.length > 0).map(slot => slot.children[0]);
    }

    function centreOf(item) {
        const centre = item.mapToItem(root, item.width / 2, item.height / 2);
        return [Math.round(centre.x), Math.round(centre.y)];
    }

    function test_cards_are_dealt_and_sorted() {
        const hand = deal();
        mouseClick(findChild(table, "deal"));
        advance(2000);
        const before = cardsIn(hand).map(card => [card, centreOf(card)]);
        compare(before.length, 12);
        mouseClick(findChild(table, "sort"));
        hand.forceLayout();
        before.forEach(([card, centre]) => compare(centreOf(card), centre));
        advance(420);
        const numbers = cardsIn(hand).map(card => card.number);
        compare(numbers, numbers.slice().sort((a, b) => a - b));
        cardsIn(hand).forEach((card, index) => compare(centreOf(card), [84 + index % 6 * 100, 378 + Math.floor(index / 6) * 136]));
    }

    function test_a_played_card_flies_to_the_pile_and_is_listed() {
        const card = cardsIn(deal())[1];
        const start = centreOf(card);
        mouseClick(card);
        compare(centreOf(card), start);
        advance(420);
        compare(centreOf(card), centreOf(findChild(table, "pile")));
        tryCompare(findChild(table, "played"), "count", 1);
    }

    function test_the_carousel_snaps_to_a_card() {
        deal();
        const backs = findChild(table, "backs");
        mousePress(backs, 200, 60);
        for (let x = 190; x >= 140; x -= 10)
            mouseMove(backs, x, 60, 10);
        compare(backs.children[0].x, -2 * backs.pitch - 60);
        mouseRelease(backs, 140, 60);
        advance(3000);
        const chosen = backs.tints.findIndex(tint => Qt.colorEqual(tint, backs.tint));
        verify(chosen > 2);
        compare(backs.children[0].x, -chosen * backs.pitch);
    }

    function test_the_dialog_is_dismissed_halfway_in() {
        deal();
        const dialog = findChild(table, "dialog");
        mouseClick(findChild(table, "help"));
        advance(100);
        mouseClick(dialog, 5, 5);
        near(dialog.opacity, 1 - Math.pow(0.75, 3));
        verify(dialog.visible);
        advance(400);
        verify(!dialog.visible);
    }
}
