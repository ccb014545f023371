import QtQuick.Layouts

/// A time or a length, in milliseconds.
NumberField {
    from: 0
    to: 1e9
    step: 5
    decimals: 0
    suffix: qsTr("ms")
    Layout.fillWidth: true
}
