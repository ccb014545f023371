import QtQuick

Item {
    property var controller
    property string itemId
    property string propertyName
}
