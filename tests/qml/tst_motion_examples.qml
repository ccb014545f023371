import QtQuick
import "support"

MotionCase {
    id: root

    name: "MotionExamples"
    width: 800
    height: 500
    visible: true
    when: windowShown

    function load(name) {
        const component = Qt.createComponent(`../../qml/examples/${name}.qml`);
        compare(component.errorString(), "");
        return createTemporaryObject(component, root);
    }

    function centreOf(item) {
        return Qt.point(item.x + item.width / 2, item.y + item.height / 2);
    }

    function test_the_modules_private_files_hide_no_local_ones() {
        verify(createTemporaryObject(Qt.createComponent("support/UsesLocalFile.qml"), root).local.isLocal);
    }

    function test_the_box_bounces_to_each_click() {
        const example = load("Bounce");
        const box = findChild(example, "box");
        advance(1200);
        compare(centreOf(box), example.destination);
        mouseClick(example, 100, 300);
        advance(1200);
        compare(centreOf(box), Qt.point(100, 300));
    }

    function test_the_portrait_flips_and_grows_between_places_set_at_run_time() {
        const example = load("Portrait");
        const [portrait, start, end] = ["portrait", "start", "end"].map(name => findChild(example, name));
        compare(centreOf(portrait), centreOf(start));
        end.x = 400;
        advance(700);
        near(portrait.yRotation, 180);
        near(portrait.scale, 1.3);
        advance(700);
        compare(centreOf(portrait), centreOf(end));
        advanceTo(4000);
        compare([portrait.x, portrait.y, portrait.scale], [320, 290, 1]);
    }

    function test_the_dashboard_enters_in_turn_and_follows_the_pointer() {
        const example = load("Dashboard");
        const rows = [0, 1, 2, 3, 4].map(index => findChild(example, "row" + index));
        advance(200);
        verify(rows[0].opacity > rows[1].opacity && rows[1].opacity > rows[2].opacity && rows[4].opacity === 0);
        advance(2000);
        mouseMove(rows[4], 50, 20);
        tryCompare(example, "current", 4);
        advance(3000);
        compare(findChild(example, "count").text, "860");
        near(findChild(example, "card").y, 96 + 4 * 64 * 0.8);
    }
}
