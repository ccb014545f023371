pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// A curve's thumbnail and name, which open the gallery and the editor. It shows `curve` and never writes it: a change
/// is `edited`, and `committed` follows its end.
T.AbstractButton {
    id: root

    /// Curve text. Empty is linear.
    property string curve
    /// It stands for several values that differ.
    property bool mixed: false
    /// The accessible name.
    property string label: qsTr("Curve")

    signal edited(string curve)
    signal committed

    objectName: "curveField"
    implicitWidth: 160
    implicitHeight: Theme.controlHeight
    leftPadding: mixed ? Theme.medium : thumbnail.x + thumbnail.width + Theme.small + Theme.tiny
    rightPadding: Theme.huge
    text: mixed ? Theme.mixedText : draft.title
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity
    Accessible.name: label
    Accessible.description: text
    onClicked: studio.active = !studio.active
    onVisibleChanged: studio.active = false

    contentItem: Caption {
        text: root.text
        color: root.mixed ? Theme.textFaint : Theme.text
    }
    background: FieldFrame {
        hovered: root.hovered
        focused: root.visualFocus || studio.active
        invalid: draft.readableText !== root.curve
    }

    CurveDraft {
        id: draft

        text: root.curve
    }
    CurveClock {
        id: clock

        running: root.hovered || studio.active
    }
    CurveThumbnail {
        id: thumbnail

        x: Theme.small
        width: Theme.huge + Theme.large
        height: root.height
        padding: Theme.small
        visible: !root.mixed
        text: draft.readableText
        playhead: root.hovered && !studio.active ? clock.progress : -1
        guideColor: "transparent"
        dotColor: Theme.text
    }
    Icon {
        x: root.width - width - Theme.small
        anchors.verticalCenter: parent.verticalCenter
        name: "chevronDown"
    }
    // Qt 6.4's Loader cannot make a bound component.
    Instantiator {
        id: studio

        active: false
        delegate: CurvePopover {
            parent: root
            curve: root.curve
            playhead: clock.progress
            Component.onCompleted: open()
            onEdited: text => root.edited(text)
            onCommitted: root.committed()
            onClosed: studio.active = false
        }
    }
}
