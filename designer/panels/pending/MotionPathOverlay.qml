import QtQuick

Item {
    property var controller
    property real zoom
}
