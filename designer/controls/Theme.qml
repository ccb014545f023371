pragma Singleton

import QtQuick

/// Every colour, size and font of the designer.
QtObject {
    // Surfaces, from back to front.
    readonly property color canvas: "#101116"
    readonly property color sunken: "#15161c"
    readonly property color panel: "#1b1c23"
    readonly property color field: "#292b35"
    readonly property color fieldHover: "#333642"
    readonly property color raised: "#1e2028"
    readonly property color line: "#2b2d37"
    readonly property color lineStrong: "#414553"
    /// Laid over any surface.
    readonly property color hover: "#12ffffff"
    readonly property color pressed: "#22ffffff"
    readonly property color scrim: "#a008090c"

    readonly property color text: "#e8e9ef"
    readonly property color textMuted: "#a0a4b4"
    readonly property color textFaint: "#757a8c"

    readonly property color accent: "#8b8dff"
    readonly property color accentHover: "#a2a4ff"
    readonly property color accentSoft: "#308b8dff"
    /// Text and icons on a bright fill.
    readonly property color ink: "#12132b"
    /// Whatever records: Animate mode, keys and the playhead.
    readonly property color animate: "#ffb454"
    readonly property color animateSoft: "#2effb454"
    /// Play mode, references and places.
    readonly property color live: "#4fd6a8"
    readonly property color danger: "#ff6b7d"
    readonly property color guide: "#ff5fb0"

    // The spacing scale.
    readonly property int tiny: 2
    readonly property int small: 4
    readonly property int medium: 8
    readonly property int large: 12
    readonly property int huge: 24

    readonly property int radius: 5
    readonly property int radiusLarge: 10
    readonly property int controlHeight: 26
    readonly property int rowHeight: 26
    readonly property int headerHeight: 36
    readonly property int labelWidth: 76
    readonly property int iconSize: 16
    readonly property real disabledOpacity: 0.38
    /// The length of a hover or focus transition, in milliseconds.
    readonly property int quick: 110

    /// Stands for several values that differ.
    readonly property string mixedText: qsTr("Mixed")

    readonly property string family: Array.from(Qt.fontFamilies()).includes("Inter") ? "Inter" : Application.font.family
    readonly property font font: Qt.font({ family: family, pixelSize: 12 })
    readonly property font smallFont: Qt.font({ family: family, pixelSize: 11 })
    readonly property font strongFont: Qt.font({ family: family, pixelSize: 12, weight: Font.DemiBold })
    readonly property font titleFont: Qt.font({ family: family, pixelSize: 15, weight: Font.DemiBold })
    readonly property font displayFont: Qt.font({ family: family, pixelSize: 28, weight: Font.DemiBold })
    readonly property font codeFont: Qt.font({ family: Qt.platform.os === "windows" ? "Consolas" : Qt.platform.os === "osx" ? "Menlo" : "monospace", pixelSize: 12 })
}
