import QtQuick
import Pirouette

/// A SpriteBurst that can be posed. What is not set is the preset's.
PoseItem {
    id: emitter

    /// "confetti", "coins" or "sparkles".
    property string preset: "confetti"
    property alias source: thrower.source
    property alias colors: thrower.colors
    property alias count: thrower.count
    property alias target: thrower.target
    property alias progress: thrower.progress
    property alias speed: thrower.speed
    property alias angle: thrower.angle
    property alias spread: thrower.spread
    property alias gravity: thrower.gravity
    property alias drag: thrower.drag
    property alias lifetime: thrower.lifetime
    property alias stagger: thrower.stagger
    property alias spriteSize: thrower.spriteSize
    property alias seed: thrower.seed
    readonly property real duration: thrower.duration
    readonly property SpriteBurst sprites: thrower

    /// Once for each sprite.
    signal spriteArrived

    function burst(): bool {
        return thrower.burst();
    }

    function reset(): void {
        thrower.clear();
    }

    width: 40
    height: 40

    SpriteBurst {
        id: thrower

        anchors.fill: parent
        preset: emitter.preset === "coins" ? SpriteBurst.Coins : emitter.preset === "sparkles" ? SpriteBurst.Sparkles : SpriteBurst.Confetti
        onArrived: count => {
            for (let i = 0; i < count; ++i)
                emitter.spriteArrived();
        }
    }
}
