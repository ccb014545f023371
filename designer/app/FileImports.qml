import Pirouette.Designer
import QtQuick

/// Brings pictures, sounds, fonts and other scenes into the open scene, each as its suffix says.
FilePicker {
    id: root

    required property ItemActions actions
    required property ComponentActions components
    required property EffectActions effects
    readonly property Editor editor: actions.editor
    /// Where the file that is being asked for goes, in the scene's coordinates.
    property point place

    function ask(centre: point): void {
        place = centre;
        open();
    }

    function add(urls: var, centre: point): void {
        const pictures = [];
        const sounds = [];
        for (const file of urls) {
            if (FilePatterns.match(FilePatterns.fonts, file))
                fonts.add(file);
            else if (FilePatterns.match(FilePatterns.scenes, file))
                components.add(file, centre);
            else
                (FilePatterns.match(FilePatterns.sounds, file) ? sounds : pictures).push(file);
        }
        if (pictures.length > 0)
            actions.addImages(pictures, centre);
        if (sounds.length > 0) {
            // A sound has its place in the timeline, which only Animate shows.
            editor.mode = Editor.Animate;
            effects.addSounds(sounds);
        }
    }

    title: qsTr("Import a picture, a sound, a font or a scene")
    patterns: FilePatterns.all
    folder: FileDialogs.folder
    onPicked: file => add([file], place)

    FontList {
        id: fonts

        editor: root.editor
    }
}
