import QtQuick
import QtQuick.Layouts

/// A few quiet lines that say what to do next, for a layout.
Caption {
    color: Theme.textFaint
    wrapMode: Text.Wrap
    lineHeight: 1.2
    Layout.fillWidth: true
}
