import QtQuick
import Pirouette

Window {
    width: 320
    height: 320
    visible: true

    PoseItem {
        xScale: 2

        Timer {
            interval: 1
            running: true
            onTriggered: {
                console.info("Landed on Cake");
                Qt.quit();
            }
        }
    }
}
