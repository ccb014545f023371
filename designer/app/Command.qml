import QtQuick

/// Something that a menu offers, and its keys.
Shortcut {
    property string text
    property string iconName

    autoRepeat: false
}
