import Pirouette.Designer
import QtQuick

Window {
    required property Editor editor

    width: 1280
    height: 720
    visible: true
    color: Theme.canvas
}
