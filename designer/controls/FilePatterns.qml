pragma Singleton

import QtQuick

/// The wildcards of the files that a scene can use.
QtObject {
    readonly property var pictures: ["*.png", "*.jpg", "*.jpeg", "*.svg", "*.gif", "*.webp", "*.bmp"]
    readonly property var sounds: ["*.wav", "*.ogg", "*.oga", "*.flac", "*.mp3"]
    readonly property var fonts: ["*.ttf", "*.otf", "*.ttc"]
    readonly property var scenes: ["*.pirouette"]
    readonly property var all: pictures.concat(sounds, fonts, scenes)

    function match(patterns: var, file: url): bool {
        return patterns.includes("*." + String(file).split(".").pop().toLowerCase());
    }
}
