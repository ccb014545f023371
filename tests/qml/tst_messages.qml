import QtQuick
import Pirouette
import "support"

MotionCase {
    name: "Messages"

    Rectangle { id: box }
    Item { id: pinned; anchors.left: parent.left }

    // Of the line that calls it.
    function place() {
        return "tst_messages.qml:" + new Error().stack.split("\n")[1].split(":").pop() + ": ";
    }

    function says(text) {
        ignoreWarning(new RegExp(text));
    }

    // Declares an item on line 2 of Stall.qml.
    function stall(item: string): var {
        const text = `import QtQuick; import Pirouette; import Pirouette.Scene; Item {\n${item} }`;
        return createTemporaryQmlObject(text, box, "Stall.qml").children[0];
    }

    function test_a_call_gets_its_file_and_line() {
        says(place() + "QML Procedures: duration cannot be -1"); Procedures.to(box, { x: 1 }, { duration: -1 });
        says(place() + "QML MotionEngine: MotionEngine.step cannot be 0"); MotionEngine.step = 0;
        says(place() + "QML MotionHandle: the time of a seek"); Procedures.to(box, { x: 1 }).seek(NaN);
        says(place() + "QML ProcedureChain: the time to wait"); Procedures.sequence().wait(-1);
    }

    function test_a_prize_control_warns_where_it_is_declared_data() {
        return Array.of("PrizeWheel", "PrizeReel", "PrizeGrid", "SceneWheel", "SceneReel", "SceneGrid").map(tag => ({ tag }));
    }

    function test_a_prize_control_warns_where_it_is_declared(data) {
        const here = `Stall.qml:2:1: QML ${data.tag}: `;
        const control = stall(`${data.tag} {}`);
        control.wheel.model = 3;
        verify(control.wheel.start());
        says(here + ".*cannot be -1");
        verify(!control.wheel.land(-1));
        says(here + "maxSpeed cannot be 0");
        control.wheel.maxSpeed = 0;
    }

    function test_the_parts_of_a_prize_control_warn_there_too() {
        says("Stall.qml:2:1: QML PrizeWheel: labelSize cannot be -1");
        says("Stall.qml:2:1: QML PrizeWheel: the faceImage gone.png");
        const polish = item => {
            item.ensurePolished();
            Array.from(item.children).forEach(polish);
        };
        polish(stall("PrizeWheel { model: 1; labelSize: -1; faceImage: 'gone.png' }"));
    }

    function test_a_slip_gets_the_right_name_data() {
        return [
            { tag: "property", values: { opactiy: 1 }, says: 'Rectangle has no property "opactiy"; did you mean "opacity"\\?$' },
            { tag: "nothing near", values: { wobble: 1 }, says: 'has no property "wobble"$' },
            { tag: "option", options: { durration: 1 }, says: 'did you mean "duration"' },
            { tag: "ease", options: { ease: "power2" }, says: 'did you mean the option "curve"' },
            { tag: "repeat", options: { repeat: 2 }, says: 'did you mean the option "loops"' },
            { tag: "yoyo", options: { yoyo: true }, says: "Playable.PingPong" },
            { tag: "ease among the values", values: { x: 1, ease: "power2" }, says: '"ease" must be .*the option "curve"' },
            { tag: "duration among the values", values: { x: 1, duration: 300 }, says: '"duration" is an option' },
            { tag: "one bad key of several", values: { x: 1, y: undefined }, says: '"y" must be a finite number' }
        ];
    }

    function test_a_slip_gets_the_right_name(data) {
        says(data.says);
        verify(!Procedures.to(box, data.values ?? { x: 1 }, data.options).running);
    }

    function test_no_cpp_type_is_named_data() {
        return [
            { tag: "a group of properties", call: () => Procedures.to(box.border, { nope: 1 }), says: ": Pen has no property" },
            { tag: "an object as a value", call: () => Procedures.to(box, { x: pinned }), says: "cannot be \\{ x: Item \\}" },
            { tag: "an object as a curve", call: () => Procedures.to(box, { x: 1 }, { curve: pinned }), says: "curve cannot be Item:" },
            { tag: "an object as a group", call: () => Procedures.to(box, { x: 1 }, { group: box }), says: "group cannot be Rectangle:" },
            { tag: "a matrix", call: () => Procedures.to(box, { x: Qt.matrix4x4() }), says: "^(?!.*Q[A-Z][a-z]).*cannot be" },
            { tag: "a map as a target", call: () => Procedures.to({ x: 0 }, { x: 1 }), says: "targets cannot be \\{ x: 0 \\}" }
        ];
    }

    function test_no_cpp_type_is_named(data) {
        says(data.says);
        verify(!data.call().running);
    }

    function test_moving_what_anchors_hold_is_explained_once() {
        says('Item is anchored, so its anchors put "x" straight back');
        for (let i = 0; i < 3; ++i)
            verify(Procedures.to(pinned, { x: 50 }).running);
        verify(Procedures.to(pinned, { y: 50 }).running, "y is free");
    }

    function test_seconds_are_explained_once() {
        says("duration is 0.3, and times are in milliseconds: for 0.3 seconds, write 300");
        for (let i = 0; i < 3; ++i)
            verify(Procedures.to(box, { x: 50 }, { duration: 0.3 }).running);
        for (const duration of [0, 1, 16])
            Procedures.to(box, { x: 50 }, { duration });
        says("response is 0.4");
        scene("SpringMotion { response: 0.4 }");
    }

    function test_a_direction_as_a_curve_is_explained_once() {
        for (let i = 0; i < 2; ++i) {
            if (i === 0)
                says('tst_messages.qml:\\d+: Curve.Out is a direction for a Curve.*"outCubic"');
            Procedures.to(box, { x: 50 }, { curve: Curve.Out });
        }
    }

    function test_the_easing_of_the_same_number_is_not() {
        const s = scene("Procedure { id: p; curve: Easing.InQuad; duration: 100 }");
        s.p.seek(50);
        compare(s.p.value, 0.25);
    }
}
