import Pirouette.Designer

/// Asks for a sound file.
FilePicker {
    title: qsTr("Choose a sound")
    patterns: ["*.wav", "*.ogg", "*.oga", "*.flac", "*.mp3"]
    folder: FileDialogs.folder
}
