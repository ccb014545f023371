import QtQuick
import QtQuick.Layouts

/// The word that begins a line of a sentence made of controls, such as "When".
Caption {
    color: Theme.live
    Layout.preferredWidth: 40
    Layout.preferredHeight: Theme.controlHeight
    Layout.alignment: Qt.AlignTop
}
