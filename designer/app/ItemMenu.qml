import QtQuick

/// What can be done with the selected items.
PopupMenu {
    id: root

    required property Commands commands

    CommandEntry { command: root.commands.cut }
    CommandEntry { command: root.commands.copy }
    CommandEntry { command: root.commands.paste }
    CommandEntry { command: root.commands.duplicate }
    CommandEntry { command: root.commands.remove }
    MenuDivider {}
    CommandEntry { command: root.commands.rename }
    CommandEntry { command: root.commands.editPoints }
    CommandEntry { command: root.commands.movePivot }
    CommandEntry { command: root.commands.group }
    CommandEntry { command: root.commands.ungroup }
    CommandEntry { command: root.commands.makeComponent }
    CommandEntry { command: root.commands.openComponent }
    MenuDivider {}
    CommandEntry { command: root.commands.pointerStates }
    CommandEntry { command: root.commands.switchStates }
    MenuDivider {}
    CommandEntry { command: root.commands.toFront }
    CommandEntry { command: root.commands.forward }
    CommandEntry { command: root.commands.backward }
    CommandEntry { command: root.commands.toBack }
    MenuDivider {}
    CommandEntry { command: root.commands.hide }
    CommandEntry { command: root.commands.lock }
}
