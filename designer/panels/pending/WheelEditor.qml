import QtQuick

Item {
    property var editor
    property string itemId
}
