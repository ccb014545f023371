pragma ComponentBehavior: Bound

import Pirouette
import QtQuick
import QtTest

TestCase {
    id: root

    property var reveals: []

    function make(properties) {
        return createTemporaryObject(drawComponent, root, properties ?? {});
    }

    /// A draw with a PrizeWheel that shows those who remain.
    function stage(properties) {
        const draw = make(properties);
        const prize = createTemporaryObject(prizeComponent, root, { model: draw.remaining });
        draw.wheel = prize.wheel;
        return [draw, prize];
    }

    function labels(winners) {
        return Array.from(winners, winner => winner.entry.label);
    }

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        MotionEngine.reducedMotion = false;
        reveals = [];
    }

    function test_prizesAreGivenInOrderAndNeverTooMany() {
        const draw = make();
        compare([draw.currentPrize.name, draw.currentPrize.left, draw.finished], ["Mug", 3, false]);
        const before = Date.now();
        compare([draw.next(), draw.next(9), draw.currentPrize.name, draw.next(9), draw.next()], [true, true, "Bike", true, false]);
        compare(reveals.map(winners => winners.length), [1, 2, 1]);
        compare(Array.from(draw.winners, winner => winner.prize.name), ["Mug", "Mug", "Mug", "Bike"]);
        compare([draw.finished, draw.remaining.count, draw.currentPrize.left, draw.winners[3].prize.sponsor], [true, 16, 0, "Lee"]);
        verify(draw.winners[0].time.getTime() >= before && draw.winners[0].time.getTime() <= Date.now());
    }

    function test_twoPeopleWithOneNameAreTwoEntries() {
        const draw = make({ entries: [{ label: "Ann", team: "a" }, { label: "Bob", odds: 0 }, { label: "Ann", team: "b" }] });
        draw.next(3);
        compare(Array.from(draw.winners, winner => winner.entry.team).sort(), ["a", "b"]);
        compare([draw.finished, draw.currentPrize.left, draw.remaining.count, draw.remaining.get(0).label], [true, 1, 1, "Bob"]);
    }

    function test_aSeedGivesTheWheelsWinners() {
        const [draw, prize] = stage({ seed: 11 });
        draw.wheel = null;
        prize.wheel.seed = 11;
        const expected = Array.from(prize.wheel.draw(4));
        while (draw.next()) {}
        compare(Array.from(draw.winners, winner => winner.entryIndex), expected);
    }

    function test_aForfeitedPrizeGoesToSomebodyElse() {
        const draw = make({ entries: 5 });
        while (draw.next()) {}
        compare([draw.forfeit(1), draw.forfeit(1), draw.finished, draw.currentPrize.name, draw.currentPrize.left], [true, false, false, "Mug", 1]);
        draw.next(5);
        compare(labels(draw.winners).sort(), ["1", "2", "3", "4", "5"]);
        compare([draw.winners[1].forfeited, draw.winners[4].prize.name, draw.finished], [true, "Mug", true]);
    }

    function test_prizesMayBeChosenMovedAndRepeated() {
        const draw = make({ prizes: ["Mug", "Bike", "Mug"], currentPrizeIndex: 2 });
        draw.next();
        compare([draw.winners[0].prizeIndex, draw.currentPrizeIndex], [2, 0]);
        draw.next();
        draw.prizes = ["Pen", "Mug", "Mug"];
        draw.next();
        compare([Array.from(draw.winners, winner => winner.prizeIndex), draw.finished], [[2, 1, 0], true]);
    }

    function test_oneSpinLandsOnTheFirstAndThenRevealsAll() {
        const [draw, prize] = stage();
        for (const [count, shown] of [[3, 20], [1, 17]]) {
            const before = draw.winners.length;
            compare([draw.next(count), draw.next(), draw.drawing], [true, false, true]);
            MotionEngine.advance(980);
            compare([draw.winners.length, draw.remaining.count, draw.finished], [before, shown, false]);
            MotionEngine.advance(20);
            const winners = reveals.pop();
            compare([winners.length, draw.drawing, draw.remaining.count], [count, false, shown - count]);
            // The winner stays under the pointer, and lit, until the next spin.
            compare([prize.winnerLabel, prize.wheel.entry(prize.wheel.currentIndex).label, prize.wheel.count], [winners[0].entry.label, winners[0].entry.label, shown]);
        }
        prize.reset();
        compare(prize.wheel.count, 16);
    }

    function test_theWheelMayShowEveryoneButNoOtherList() {
        const [draw, prize] = stage();
        prize.model = 20;
        for (let i = 0; i < 3; ++i) {
            draw.next();
            prize.wheel.complete();
            compare(prize.winnerIndex, draw.winners[i].entryIndex);
        }
        prize.model = ["a", "b"];
        ignoreWarning(/the wheel shows another list/);
        compare([draw.next(), draw.interrupted], [false, false]);
    }

    function test_stoppingTheWheelIsNoWayToDrawAgain() {
        const [draw, prize] = stage({ entries: 1000 });
        draw.next(2);
        const target = prize.wheel.entry(prize.wheel.targetIndex).label;
        for (const end of [() => prize.wheel.stop(), () => prize.wheel.cancel(), () => MotionEngine.stopAll()]) {
            end();
            MotionEngine.advance(5000);
            compare([draw.winners.length, draw.drawing, draw.interrupted, draw.next()], [0, false, true, true]);
        }
        prize.destroy();
        tryCompare(draw, "interrupted", true);
        verify(draw.next());
        compare([draw.winners.length, draw.winners[0].entry.label], [2, target]);
    }

    function test_underReducedMotionItIsRevealedOnTheNextStep() {
        const draw = stage()[0];
        MotionEngine.reducedMotion = true;
        draw.next();
        MotionEngine.advance(20);
        compare(reveals.length, 1);
    }

    function test_handlersMayDrawAgain() {
        const many = make({ entries: 5000, prizes: [{ name: "Pen", count: 4000 }] });
        many.revealed.connect(() => many.next());
        many.next();
        compare([reveals.length, many.finished, many.remaining.count], [4000, true, 1000]);

        for (const early of [false, true]) {
            reveals = [];
            const [draw, prize] = stage();
            (early ? prize.landed : draw.revealed).connect(() => draw.next());
            draw.next();
            MotionEngine.advance(4000);
            compare([reveals.map(labels).map(String), draw.finished], [labels(draw.winners), true]);
        }
    }

    function test_aListThatChangesAfterADrawStopsItAndLosesNothing() {
        const guests = createTemporaryObject(guestsComponent, root);
        const draw = make({ entries: guests });
        guests.append({ label: "Cy", odds: 0 });
        draw.next();
        guests.append({ label: "Di", odds: 1 });
        ignoreWarning(/the list has changed since the first draw: it had 3 entries, and this one has 4/);
        compare([draw.next(), labels(draw.winners)], [false, ["Ann"]]);
        guests.remove(3);
        guests.setProperty(2, "odds", 1);
        compare([draw.errorString, draw.next(3), labels(draw.winners)], ["", true, ["Ann", "Cy"]]);
        draw.entries = 9;
        compare([draw.startOver(), draw.errorString, draw.winners.length, draw.remaining.count], [true, "", 0, 9]);
    }

    function test_remainingIsAModelForViews() {
        const draw = make({ entries: [{ label: "Ann", team: "a", odds: 0 }, { label: "Bob", team: "b" }] });
        const view = createTemporaryObject(viewComponent, root, { model: draw.remaining });
        compare(view.itemAt(1).team, "b");
        draw.next();
        compare([view.count, view.itemAt(0).team], [1, "a"]);
    }

    function test_badInputNamesItsCauseAndChangesNothing() {
        const draw = make();
        for (const [act, message] of [[() => draw.prizes = "Mug", /prizes cannot be "Mug"/], [() => draw.prizes = [{ count: 1 }], /prizes\[0\].name cannot be undefined/], [() => draw.prizes = ["a", { name: "b", count: 1.5 }], /prizes\[1\].count cannot be 1.5/], [() => draw.prizes = new Array(1e9), /at most 10000/], [() => draw.entries = [{ odds: -1 }], /entries\[0\].odds/], [() => draw.next(0), /count cannot be 0/], [() => draw.forfeit(0), /there are none/], [() => draw.currentPrizeIndex = 2, /currentPrizeIndex cannot be 2/], [() => draw.seed = 0.5, /seed cannot be 0.5/]]) {
            ignoreWarning(message);
            act();
        }
        compare([draw.prizes.length, draw.remaining.count, draw.winners.length], [2, 20, 0]);
        draw.entries = [{ name: "Ann" }];
        ignoreWarning(/no entry has a label/);
        verify(!draw.next());
        draw.journal = "qrc:/party.json";
        ignoreWarning(/must be a local file/);
        verify(!draw.next() && draw.errorString.includes("qrc:/party.json"));
    }

    name: "PrizeDraw"

    Component {
        id: drawComponent

        PrizeDraw {
            entries: 20
            prizes: [{ name: "Mug", count: 3 }, { name: "Bike", sponsor: "Lee" }]
            onRevealed: winners => root.reveals.push(winners)
        }
    }

    Component {
        id: prizeComponent

        PrizeWheel {
            wheel.spinDuration: 1000
        }
    }

    Component {
        id: guestsComponent

        ListModel {
            ListElement { label: "Ann"; odds: 1 }
            ListElement { label: "Bob"; odds: 0 }
        }
    }

    Component {
        id: viewComponent

        Repeater {
            Item {
                required property string team
            }
        }
    }
}
