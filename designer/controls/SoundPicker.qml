import Pirouette.Designer

/// Asks for a sound file.
FilePicker {
    title: qsTr("Choose a sound")
    patterns: FilePatterns.sounds
    folder: FileDialogs.folder
}
