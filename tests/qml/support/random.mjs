// A generator of numbers in 0..1, the same on every run (Park and Miller's).
export function seeded(seed) {
    let state = (seed * 7919 + 104729) % 2147483647;
    const next = () => (state = state * 48271 % 2147483647) / 2147483647;
    next.below = count => Math.floor(next() * count);
    next.pick = list => list[next.below(list.length)];
    return next;
}

// The text of a tree whose playables are p0 (the root), p1 and so on. They share the three properties of `box`.
export function randomTree(random) {
    let count = 0;
    const maybe = (chance, text) => random() < chance ? text + "; " : "";
    const properties = random.pick([["x"], ["x", "y"], ["x", "y", "rotation"]]);
    const values = () => `({ ${[...new Set([0, 1].map(() => random.pick(properties)))].map(name => `${name}: ${random.below(99)}`)} })`;
    const tracks = [
        () => `PropertyTrack { target: box; property: "${random.pick(properties)}"
            KeyPoint {} KeyPoint { time: 170; ${maybe(0.8, `value: ${random.below(99)}`)} } }`,
        () => `TransformTrack { target: box; TweenClip { duration: 120; to: ${values()}; ${maybe(0.5, "tweenRotation: false")} }
            TweenClip { start: ${random.pick([80, 150])}; duration: 90; fromPrevious: true; ${maybe(0.5, `to: ${values()}`)} } }`];
    const node = depth => {
        let text = `id: p${count++}; ` + maybe(0.3, `delay: ${random.below(200)}`) + maybe(0.25, `loops: ${2 + random.below(2)}`) +
            maybe(0.3, `loopDelay: ${random.below(90)}`) + maybe(0.4, "loopMode: Playable.PingPong");
        if (depth > 0)
            text += maybe(0.4, `at: ${random.pick(['"<"', '"+=35"', '"-=60"', 110])}`) + maybe(0.3, `speed: ${random.pick([2, 0.5, 1.5, 0.7, -1, -1.3])}`);
        const children = () => Array.from({ length: 1 + random.below(3) }, () => node(depth + 1)).join("\n");
        if (depth < 3 && random() < (depth === 0 ? 0.8 : 0.3))
            return `ProcedureSequence { ${text} ${children()} }`;
        if (random() < 0.25) {
            return `TimelineDirector { ${text} TimelineMarker { time: ${random.below(300)}; essential: true }
                ${random.pick(tracks)()} ${depth < 2 && random() < 0.3 ? children() : ""} }`;
        }
        const ends = random.pick([`to: ${values()}`, `by: ${values()}`, ""]);
        return `Procedure { ${text} target: box; ${maybe(ends ? 0.3 : 1, `from: ${values()}`)}
            ${ends}
            duration: ${random.pick([0, 50, 130, 300])}; curve: "${random.pick(["linear", "outBack", "inOutSine", "shake(3)"])}" }`;
    };
    const text = node(0);
    return { text: "Item { id: box; x: 3 }\n" + text, count };
}
