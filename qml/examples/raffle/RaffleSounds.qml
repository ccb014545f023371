import Pirouette.Audio
import QtQuick

/// In a file of its own, so that the raffle also runs where Pirouette.Audio is not installed.
Item {
    function tick(): void {
        tickSound.play();
    }

    function cheer(): void {
        winSound.play();
    }

    MotionSound {
        id: tickSound

        source: "tick.wav"
        volume: 0.6
    }
    MotionSound {
        id: winSound

        source: "win.ogg"
    }
}
