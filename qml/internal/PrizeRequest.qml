import Pirouette
import QtQuick

/// What a tap, a flick or a key leads to.
QtObject {
    required property DampingWheel wheel
    required property bool enabled
    required property bool autoSpin

    signal made(real velocity)

    function make(velocity: real): void {
        if (!enabled || wheel.running)
            return;
        made(velocity);
        if (!autoSpin || wheel.count === 0)
            return;
        if (velocity === 0)
            wheel.spin();
        else if (wheel.start(velocity) && !wheel.land() && wheel.awaitingResult)
            wheel.cancel();
    }
}
