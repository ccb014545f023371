import Pirouette
import QtQuick

/// Turns a PrizeWheel by hand, and tells a tap or a flick from a mere drag.
MouseArea {
    id: root

    required property DampingWheel wheel
    required property Item focusTarget
    property bool dragging: false
    /// The way of the last movement: 1 is clockwise.
    property int sign: 1
    /// The focus came from a press or was there from the start, and so needs no ring.
    property bool gaveFocus: false
    property point pressPoint
    /// Of the hand, from the centre.
    property real bearing
    /// `{ time, angle }` for the last moments of the drag.
    property var trail: []
    readonly property real slowestFlick: 90
    readonly property int flickWindow: 120

    signal requested(real velocity)

    function request(velocity: real): void {
        if (enabled && !wheel.running)
            requested(velocity);
    }

    function spinWheel(velocity: real): void {
        if (wheel.count === 0)
            return;
        if (velocity === 0)
            wheel.spin();
        else if (wheel.start(velocity) && !wheel.land() && wheel.awaitingResult)
            wheel.cancel();
    }

    /// 0 at the centre, and 1 at the edge of the item.
    function reachOf(x: real, y: real): real {
        return Math.hypot(2 * x / width - 1, 2 * y / height - 1);
    }

    function bearingOf(x: real, y: real): real {
        return Math.atan2(x - width / 2, height / 2 - y) * 180 / Math.PI;
    }

    function flickVelocity(): real {
        const now = Date.now();
        const first = trail.find(sample => now - sample.time <= flickWindow);
        return first === undefined ? 0 : (wheel.angle - first.angle) * 1000 / Math.max(8, now - first.time);
    }

    preventStealing: true
    cursorShape: !enabled || wheel.running ? Qt.ArrowCursor : dragging ? Qt.ClosedHandCursor : Qt.PointingHandCursor
    onPressed: mouse => {
        mouse.accepted = reachOf(mouse.x, mouse.y) <= 0.95 && !wheel.running;
        if (!mouse.accepted)
            return;
        gaveFocus = true;
        focusTarget.forceActiveFocus(Qt.MouseFocusReason);
        pressPoint = Qt.point(mouse.x, mouse.y);
        bearing = bearingOf(mouse.x, mouse.y);
        trail = [{ time: Date.now(), angle: wheel.angle }];
    }
    onPositionChanged: mouse => {
        if (!dragging && Math.hypot(mouse.x - pressPoint.x, mouse.y - pressPoint.y) < drag.threshold)
            return;
        dragging = true;
        const before = bearing;
        bearing = bearingOf(mouse.x, mouse.y);
        // Near the centre the least movement would swing the wheel round.
        if (wheel.running || reachOf(mouse.x, mouse.y) < 0.1)
            return;
        const turn = (bearing - before + 540) % 360 - 180;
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
            request(velocity);
    }
    onCanceled: dragging = false
    Component.onCompleted: gaveFocus = focusTarget.focus

    Connections {
        function onFocusChanged(): void {
            root.gaveFocus = root.gaveFocus && root.focusTarget.focus;
        }

        target: root.focusTarget
    }
}
