import QtQuick
import Pirouette

Window {
    width: 320
    height: 320
    visible: true
    Component.onCompleted: {
        MotionEngine.timeScale = 20;
        prizes.spinTo(1);
    }

    PrizeWheel {
        id: prizes

        anchors.fill: parent
        model: ["Tea", "Cake", "Book"]
        onLanded: (index, entry) => {
            console.info("Landed on", entry.label);
            Qt.quit();
        }
    }
}
