pragma ComponentBehavior: Bound

import QtQuick
import QtTest
import Pirouette
import Pirouette.Scene

TestCase {
    id: root

    property var stage

    function init() {
        failOnWarning(/.*/);
        MotionEngine.mode = MotionEngine.Manual;
        stage = createTemporaryObject(stageComponent, root);
    }

    function test_theStartComesOnceAllIsComplete() {
        MotionEngine.advance(250);
        compare(stage.first.x, 25);
    }

    function test_anotherActorPutsTheOldOneBack() {
        MotionEngine.advance(500);
        stage.button.clicked();
        MotionEngine.advance(100);
        compare([stage.first.x, stage.second.x], [0, 10]);
    }

    function test_aPlainWheelGivesTheWinner() {
        MotionEngine.advance(1000);
        verify(stage.wheel.running);
        MotionEngine.advance(60000);
        compare([stage.label.text, stage.triggers.lastWinner], ["<b>Cake", "<b>Cake"]);
    }

    function test_aTriggerFollowsItsProperties() {
        stage.click.action = "skipTimeline";
        stage.button.clicked();
        compare(stage.first.x, 100);
    }

    function test_anUnknownNameIsRefused() {
        ignoreWarning(/action.*"explode".*one of "startTimeline"/);
        stage.click.action = "explode";
        compare(stage.click.action, "startTimeline");
    }

    function test_aTargetOfTheWrongKindWarns() {
        stage.click.target = stage.first;
        ignoreWarning(/startTimeline/);
        stage.button.clicked();
    }

    function test_aTargetThatHasGoneIsPassedOver() {
        const doomed = createTemporaryQmlObject("import Pirouette; TimelineDirector {}", root);
        stage.click.target = doomed;
        doomed.destroy();
        wait(0);
        stage.button.clicked();
        MotionEngine.advance(100);
        compare([stage.first.x, stage.second.x], [10, 0]);
    }

    name: "MotionTriggers"

    Component {
        id: stageComponent

        Item {
            readonly property alias triggers: triggers
            readonly property alias click: click
            readonly property alias first: first
            readonly property alias second: second
            readonly property alias button: button
            readonly property alias label: label
            readonly property alias wheel: wheel

            MotionTriggers {
                id: triggers

                MotionTrigger { event: "sceneStarted"; action: "startTimeline"; target: slide }
                MotionTrigger { id: click; event: "buttonClicked"; source: button; action: "startTimeline"; target: slide; references: ({ actor: second }) }
                MotionTrigger { event: "timelineFinished"; source: slide; action: "spinWheel"; target: wheel }
                MotionTrigger { event: "wheelLanded"; source: wheel; action: "showWinner"; target: label }
            }
            SceneRectangle { id: first }
            Item { id: second }
            SceneButton { id: button }
            SceneText { id: label }
            DampingWheel { id: wheel; model: [{ label: "Tea", odds: 0 }, { label: "<b>Cake" }] }
            TimelineDirector {
                id: slide

                PropertyTrack {
                    targetKey: "actor"; target: first; property: "x"

                    KeyPoint { time: 0; value: 0 }
                    KeyPoint { time: 1000; value: 100 }
                }
            }
        }
    }
}
