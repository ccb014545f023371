import Pirouette
import QtQuick

/// Turns a wheel, a reel or a grid by hand, and tells a tap or a flick from a mere drag.
MouseArea {
    id: root

    required property PrizeControl control
    /// If not 0, the hand drags up and down, and turns the wheel so far with each pixel. Else it goes round the centre.
    property real degreesPerPixel: 0
    /// -1 where what the hand moves is the pointer, which goes against the wheel.
    property int gearing: 1
    /// Presses beyond this `reachOf` go to what lies behind.
    property real reach: Infinity
    property bool dragging: false
    /// The way of the last movement: 1 is clockwise.
    property int sign: 1
    /// The focus came from a press or was there from the start, and so needs no ring.
    property bool gaveFocus: false
    readonly property bool needsFocusRing: control.activeFocus && !gaveFocus
    readonly property DampingWheel wheel: control.wheel
    property point pressPoint
    property point lastPoint
    /// `{ time, angle }` for the last moments of the drag.
    property var trail: []
    readonly property real slowestFlick: degreesPerPixel === 0 ? 90 : 250 * degreesPerPixel
    readonly property int flickWindow: 120

    /// 0 at the centre, and 1 at the edge of the item.
    function reachOf(place: point): real {
        return Math.hypot(2 * place.x / width - 1, 2 * place.y / height - 1);
    }

    function bearingOf(place: point): real {
        return Math.atan2(place.x - width / 2, height / 2 - place.y) * 180 / Math.PI;
    }

    function turnBetween(from: point, to: point): real {
        if (degreesPerPixel !== 0)
            return (to.y - from.y) * degreesPerPixel;
        // Near the centre the least movement would swing the wheel round.
        return reachOf(to) < 0.1 ? 0 : gearing * ((bearingOf(to) - bearingOf(from) + 540) % 360 - 180);
    }

    function flickVelocity(): real {
        const now = Date.now();
        const first = trail.find(sample => now - sample.time <= flickWindow);
        return first === undefined ? 0 : (wheel.angle - first.angle) * 1000 / Math.max(8, now - first.time);
    }

    enabled: control.interactive
    preventStealing: true
    cursorShape: !enabled || wheel.running ? Qt.ArrowCursor : dragging ? Qt.ClosedHandCursor : Qt.PointingHandCursor
    onPressed: mouse => {
        pressPoint = lastPoint = Qt.point(mouse.x, mouse.y);
        mouse.accepted = reachOf(pressPoint) <= reach && !wheel.running;
        if (!mouse.accepted)
            return;
        gaveFocus = true;
        control.forceActiveFocus(Qt.MouseFocusReason);
        trail = [{ time: Date.now(), angle: wheel.angle }];
    }
    onPositionChanged: mouse => {
        if (!dragging && Math.hypot(mouse.x - pressPoint.x, mouse.y - pressPoint.y) < drag.threshold)
            return;
        dragging = true;
        const turn = turnBetween(lastPoint, Qt.point(mouse.x, mouse.y));
        lastPoint = Qt.point(mouse.x, mouse.y);
        if (wheel.running)
            return;
        sign = Math.sign(turn) || sign;
        const now = Date.now();
        trail = trail.filter(sample => now - sample.time <= flickWindow).concat({ time: now, angle: wheel.angle + turn });
        wheel.angle += turn;
    }
    onReleased: {
        const velocity = dragging ? flickVelocity() : 0;
        const wanted = !dragging || Math.abs(velocity) >= slowestFlick;
        dragging = false;
        if (wanted)
            request.make(velocity);
    }
    onCanceled: dragging = false
    Component.onCompleted: gaveFocus = control.focus

    PrizeRequest {
        id: request

        wheel: root.wheel
        enabled: root.enabled
        autoSpin: root.control.autoSpin
        onMade: velocity => root.control.spinRequested(velocity)
    }

    Connections {
        function onFocusChanged(): void {
            root.gaveFocus = root.gaveFocus && root.control.focus;
        }

        target: root.control
    }
}
