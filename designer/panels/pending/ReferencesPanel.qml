import QtQuick

Item {
    property var controller
}
