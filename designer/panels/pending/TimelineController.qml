import QtQuick

QtObject {
    property var editor
    property bool hasSelection: false
}
