import Pirouette.Designer
import QtQuick

MenuEntry {
    required property Command command

    objectName: "menu." + command.text
    text: command.text
    iconName: command.iconName
    shortcut: command.sequences.length > 0 ? KeyNames.shown(command.sequences[0]) : ""
    enabled: command.enabled
    onTriggered: command.activated()
}
