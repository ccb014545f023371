import QtQml

// Has the name of one of the module's private files.
QtObject {
    readonly property bool isLocal: true
}
