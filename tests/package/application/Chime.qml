import QtQuick
import Pirouette.Audio

Window {
    visible: true
    Component.onCompleted: chime.play()

    MotionSound {
        id: chime

        source: "file://" + Application.arguments[Application.arguments.length - 1]
        onFinished: {
            console.info("Chimed for", chime.duration, "ms");
            Qt.quit();
        }
    }
}
