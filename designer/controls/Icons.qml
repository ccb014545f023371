pragma Singleton

import QtQuick

/// The icons, as SVG path data on a grid of 24 by 24.
QtObject {
    /// The icons that are filled as well as outlined.
    readonly property var solid: ["play", "pause", "stop", "toStart", "toEnd", "skip", "keyFilled"]
    readonly property var paths: ({
        // Items
        rectangle: "M6 5h12q2 0 2 2v10q0 2 -2 2h-12q-2 0 -2 -2v-10q0 -2 2 -2z",
        ellipse: "M3 12a9 7 0 1 0 18 0a9 7 0 1 0 -18 0",
        text: "M5 7.5V5h14v2.5M12 5v14M9 19h6",
        image: "M5.5 4.5h13q2 0 2 2v11q0 2 -2 2h-13q-2 0 -2 -2v-11q0 -2 2 -2zM4 17l5-5 4 4 2.5-2.5L20 17.5M14.5 9a1 1 0 1 0 2 0a1 1 0 1 0 -2 0",
        group: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
        button: "M6.5 7h11q4 0 4 4v2q0 4 -4 4h-11q-4 0 -4 -4v-2q0 -4 4 -4zM9 12h6",
        wheel: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
        locator: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0 -12 0M12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5",
        scene: "M12 3l3.5 3.5L12 10 8.5 6.5zM12 14l3.5 3.5L12 21l-3.5-3.5zM6.5 8.5L10 12l-3.5 3.5L3 12zM17.5 8.5L21 12l-3.5 3.5L14 12z",
        custom: "M9 4.5H8q-2 0-2 2v3q0 2.5-2.5 2.5Q6 12 6 14.5v3q0 2 2 2h1M15 4.5h1q2 0 2 2v3q0 2.5 2.5 2.5-2.5 0-2.5 2.5v3q0 2-2 2h-1",
        stage: "M7 3v18M17 3v18M3 7h18M3 17h18",
        // Interaction
        machine: "M3 7a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M15 17a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M9 7h5q4 0 4 4v3M15 17h-5q-4 0-4-4v-3",
        state: "M7 7h10q4 0 4 4v2q0 4 -4 4h-10q-4 0 -4 -4v-2q0 -4 4 -4z",
        variable: "M7 4q-6 8 0 16M17 4q6 8 0 16M9.5 9l5 6M14.5 9l-5 6",
        toggle: "M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7zM14 12a2 2 0 1 0 4 0a2 2 0 1 0 -4 0",
        // Transport
        play: "M8 5.5v13L18.5 12z",
        pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
        stop: "M7 7h10v10H7z",
        toStart: "M6 6v12M18 6.5v11L10 12z",
        toEnd: "M18 6v12M6 6.5v11l8-5.5z",
        stepBack: "M14 7l-5 5 5 5",
        stepForward: "M10 7l5 5-5 5",
        skip: "M4.5 7v10l7-5zM13 7v10l7-5z",
        loop: "M4 12v-1q0-4 4-4h11M16 4l3 3-3 3M20 12v1q0 4-4 4H5M8 14l-3 3 3 3",
        pingPong: "M4 8h15M16 5l3 3-3 3M20 16H5M8 13l-3 3 3 3",
        restart: "M5 13a7.2 7.2 0 1 0 2-6L4.5 9.5M4.5 4.5v5h5",
        // Timelines
        key: "M12 5l7 7-7 7-7-7z",
        keyFilled: "M12 5l7 7-7 7-7-7z",
        addKey: "M10 7l7 7-7 7-7-7zM19 2.5v6M16 5.5h6",
        previousKey: "M16 7l5 5-5 5-5-5zM7 8l-4 4 4 4",
        nextKey: "M8 7l5 5-5 5-5-5zM17 8l4 4-4 4",
        clip: "M5 7h14q2 0 2 2v6q0 2 -2 2h-14q-2 0 -2 -2v-6q0 -2 2 -2zM7 14c5 0 5-4 10-4",
        split: "M12 3v18M8 7H4v10h4M16 7h4v10h-4",
        marker: "M7 4h10v10l-5 6-5-6z",
        timeline: "M4 6h9M9 12h11M6 18h9",
        reference: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
        curve: "M4 19C14 19 10 5 20 5",
        motionPath: "M3 18a2 2 0 1 0 4 0a2 2 0 1 0 -4 0M17 6a2 2 0 1 0 4 0a2 2 0 1 0 -4 0M7 17c8-1 3-9 10-10",
        magnet: "M5 4h4v8a3 3 0 0 0 6 0V4h4v8a7 7 0 0 1-14 0zM5 8h4M15 8h4",
        clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M12 7v5l3 2",
        trigger: "M13 3L5 13.5h6L10.5 21 19 10h-6z",
        dice: "M7 4h10q3 0 3 3v10q0 3 -3 3h-10q-3 0 -3 -3v-10q0 -3 3 -3zM8.6 9a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0M14.6 15a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0M14.6 9a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0M8.6 15a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0",
        // Editing
        pointer: "M6 4l13 7.5-6 1.5-2.5 6z",
        plus: "M12 5v14M5 12h14",
        minus: "M5 12h14",
        close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
        check: "M5 12.5l4.5 4.5L19 7.5",
        trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
        copy: "M11 9h7q2 0 2 2v7q0 2 -2 2h-7q-2 0 -2 -2v-7q0 -2 2 -2zM5 15q-1 0-1-2V6q0-2 2-2h7q2 0 2 1",
        paste: "M8 5H5v16h14V5h-3M8.5 3h7v4h-7z",
        rename: "M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5",
        undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
        redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
        eye: "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0",
        eyeOff: "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12zM4.5 20L19.5 4",
        lock: "M7 11h10q2 0 2 2v5q0 2 -2 2h-10q-2 0 -2 -2v-5q0 -2 2 -2zM8 11V8a4 4 0 0 1 8 0v3",
        unlock: "M7 11h10q2 0 2 2v5q0 2 -2 2h-10q-2 0 -2 -2v-5q0 -2 2 -2zM8 11V8a4 4 0 0 1 7.5-2",
        search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0M15.5 15.5L20 20",
        fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        more: "M4.3 12a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0M11.3 12a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0M18.3 12a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0",
        swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
        alignLeft: "M4 6h16M4 12h9M4 18h13",
        alignCenter: "M4 6h16M8 12h8M6 18h12",
        alignRight: "M4 6h16M11 12h9M7 18h13",
        // Directions
        chevronDown: "M7 10l5 5 5-5",
        chevronUp: "M7 14l5-5 5 5",
        chevronRight: "M10 7l5 5-5 5",
        chevronLeft: "M14 7l-5 5 5 5",
        arrowRight: "M4 12h15M13 6l6 6-6 6",
        // Files and messages
        file: "M6 3h8l5 5v13H6zM14 3v5h5",
        folder: "M3 19V5h6l2 3h10v11z",
        save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
        exportFile: "M12 15V4M8 8l4-4 4 4M5 14v6h14v-6",
        importFile: "M12 4v11M8 11l4 4 4-4M5 14v6h14v-6",
        code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
        film: "M5 5h14q2 0 2 2v10q0 2 -2 2h-14q-2 0 -2 -2v-10q0 -2 2 -2zM7.5 5v14M16.5 5v14M3 12h4.5M16.5 12H21",
        table: "M5 5h14q2 0 2 2v10q0 2 -2 2h-14q-2 0 -2 -2v-10q0 -2 2 -2zM3 10h18M3 14.5h18M10 5v14",
        info: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M12 11v5.5M12 7.5v.3",
        warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.2",
        logo: "M12 12a1.5 1.5 0 0 1 3 0 4 4 0 0 1-8 0 6.5 6.5 0 0 1 13 0q0 7-8 9.5"
    })
}
