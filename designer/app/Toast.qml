import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// The latest message. A note goes by itself; a failure stays until it is dismissed, or another message comes.
T.Popup {
    id: root

    property string text
    property bool failure: false

    function show(message: string, isFailure: bool): void {
        text = message;
        failure = isFailure;
        open();
        timer.restart();
    }

    x: Math.round((parent.width - width) / 2)
    y: 108
    z: 1
    width: Math.min(640, implicitContentWidth + leftPadding + rightPadding)
    height: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.medium
    horizontalPadding: Theme.large
    closePolicy: T.Popup.NoAutoClose

    background: FloatingSurface {
        border.color: root.failure ? Theme.danger : Theme.lineStrong
    }
    contentItem: RowLayout {
        spacing: Theme.medium
        Accessible.role: Accessible.AlertMessage
        Accessible.name: root.text

        Icon {
            name: root.failure ? "warning" : "info"
            color: root.failure ? Theme.danger : Theme.accent
        }
        Caption {
            objectName: "message"
            text: root.text
            wrapMode: Text.Wrap
            lineHeight: 1.2
            maximumLineCount: 8
            Layout.fillWidth: true
        }
        IconButton {
            objectName: "dismissMessage"
            visible: root.failure
            iconName: "close"
            text: qsTr("Dismiss")
            onClicked: root.close()
        }
    }

    Timer {
        id: timer

        interval: 1500 + 50 * root.text.length
        onTriggered: root.visible = root.visible && root.failure
    }
}
