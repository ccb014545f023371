import QtQuick

/// Plain text, so that a name is never taken for markup.
Text {
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    elide: Text.ElideRight
    color: "#b9b3dc"
    font.pixelSize: 16
}
