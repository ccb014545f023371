import QtQuick

/// One line of text. It shows `value`, and tells of each change that is typed.
Rectangle {
    id: root

    property string value
    property string hint

    signal edited(string text)

    implicitHeight: 38
    radius: 8
    opacity: enabled ? 1 : 0.6
    color: "#171330"
    border.color: input.activeFocus ? "#f3c563" : "#3d3570"
    onValueChanged: {
        if (!input.activeFocus)
            input.text = value;
    }

    TextInput {
        id: input

        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12
        verticalAlignment: TextInput.AlignVCenter
        clip: true
        color: "white"
        selectionColor: "#6d47d6"
        selectByMouse: true
        activeFocusOnTab: true
        font.pixelSize: 16
        Accessible.name: root.hint
        onTextEdited: root.edited(text)
        onActiveFocusChanged: {
            if (activeFocus)
                selectAll();
            else
                text = root.value;
        }

        RaffleText {
            anchors.verticalCenter: parent.verticalCenter
            visible: input.text === ""
            text: root.hint
            color: "#8983b3"
        }
    }
}
