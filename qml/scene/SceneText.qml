import QtQuick
import Pirouette

/// Plain text that can be posed.
PoseItem {
    id: label

    property string text: "Text"
    property color color: "#ffffff"
    /// Empty is the application's font.
    property string fontFamily
    property real fontSize: 28
    property int fontWeight: 400
    property real letterSpacing: 0
    property bool italic: false
    /// "left", "center" or "right".
    property string horizontalAlignment: "center"
    /// "top", "center" or "bottom".
    property string verticalAlignment: "center"
    property bool wrap: true
    property bool shrinkToFit: false
    /// How much of it shows, from 0 to 1, the default.
    property alias reveal: words.reveal
    /// "character", "word" or "line".
    property string unit: "character"
    /// "type", "fade", "rise" or "pop".
    property string effect: "type"
    /// If set, `text` shows its variables in place of `{name}`.
    property MotionTriggers triggers
    readonly property alias shownText: words.text

    width: 240
    height: 48

    MotionText {
        id: words

        anchors.fill: parent
        text: label.triggers ? label.triggers.fill(label.text) : label.text
        unit: label.unit === "word" ? MotionText.Word : label.unit === "line" ? MotionText.Line : MotionText.Character
        effect: label.effect === "fade" ? MotionText.Fade : label.effect === "rise" ? MotionText.Rise
              : label.effect === "pop" ? MotionText.Pop : MotionText.Type
        color: label.color
        font.family: label.fontFamily || Application.font.family
        font.pixelSize: Math.max(1, Math.round(label.fontSize))
        font.weight: label.fontWeight
        font.letterSpacing: label.letterSpacing
        font.italic: label.italic
        fontSizeMode: label.shrinkToFit ? Text.Fit : Text.FixedSize
        minimumPixelSize: 6
        wrapMode: label.wrap ? Text.Wrap : Text.NoWrap
        horizontalAlignment: label.horizontalAlignment === "left" ? Text.AlignLeft
                           : label.horizontalAlignment === "right" ? Text.AlignRight : Text.AlignHCenter
        verticalAlignment: label.verticalAlignment === "top" ? Text.AlignTop
                         : label.verticalAlignment === "bottom" ? Text.AlignBottom : Text.AlignVCenter
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
