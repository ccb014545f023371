import QtQuick

/// Text in the theme's font. It is always plain, so it can show anything that a user typed.
Text {
    color: Theme.text
    font: Theme.font
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
