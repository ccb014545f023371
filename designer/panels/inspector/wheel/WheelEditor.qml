import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The inspector's sections for a wheel.
ColumnLayout {
    id: root

    required property Editor editor
    property string itemId

    spacing: 0

    WheelEntryEdits {
        id: entryEdits

        editor: root.editor
        itemId: root.itemId
    }

    EntryImportDialog {
        edits: entryEdits
    }

    WheelSpinEdits {
        id: spinEdits

        editor: root.editor
        itemId: root.itemId
    }

    WheelEntriesSection {
        id: entries

        edits: entryEdits
        onSpinWanted: row => spinEdits.testSpin(row)
    }

    WheelSpinSection {
        edits: spinEdits
        canDraw: entries.count > 0 && !entryEdits.unwinnable
    }
}
