import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The settings of a list that is being imported. The rare ones show once a note has called for them.
ColumnLayout {
    id: root

    required property EntryImport draft
    readonly property bool workbook: draft.sheets.length > 0
    readonly property var columns: Array.from(draft.headings, (heading, index) => ({ value: index + 1, text: heading || qsTr("Column %1").arg(index + 1) }))
    readonly property var columnsOrNone: Array.of({ value: 0, text: qsTr("None") }).concat(columns)
    readonly property var questions: Array.from(draft.questions)

    function chooseLabel(first: int, second: int): void {
        draft.choose("labelColumn", Array.of(first, second).filter(column => column > 0));
    }
    /// States both, so that choosing one leaves the other as it shows.
    function chooseWeights(odds: int, size: int): void {
        draft.choose("oddsColumn", odds || "");
        draft.choose("sizeColumn", size || "");
    }

    spacing: Theme.small + Theme.tiny

    component ChoiceRow: FieldRow {
        id: row

        property alias name: field.objectName
        property alias choices: field.choices
        property alias value: field.value

        signal edited(var value)

        ChoiceField {
            id: field

            Accessible.name: row.label
            Layout.fillWidth: true
            onEdited: value => row.edited(value)
        }
    }

    ChoiceRow {
        name: "import.sheet"
        visible: root.draft.sheets.length > 1
        label: qsTr("Sheet")
        choices: Array.from(root.draft.sheets, (sheet, index) => ({ value: index + 1, text: sheet }))
        value: root.draft.sheet
        onEdited: value => root.draft.choose("sheet", value)
    }
    ChoiceRow {
        name: "import.encoding"
        visible: root.draft.fileName !== "" && !root.workbook
        label: qsTr("Encoding")
        choices: [
            { value: "", text: qsTr("Automatic") },
            { value: "Windows-1252", text: qsTr("Western (Windows-1252)") },
            { value: "Windows-1250", text: qsTr("Central European (Windows-1250)") },
            { value: "Windows-1251", text: qsTr("Cyrillic (Windows-1251)") },
            { value: "Windows-1253", text: qsTr("Greek (Windows-1253)") },
            { value: "Windows-1254", text: qsTr("Turkish (Windows-1254)") },
            { value: "Windows-1255", text: qsTr("Hebrew (Windows-1255)") },
            { value: "Windows-1256", text: qsTr("Arabic (Windows-1256)") },
            { value: "Windows-1257", text: qsTr("Baltic (Windows-1257)") },
            { value: "CP874", text: qsTr("Thai (Windows-874)") },
            { value: "GBK", text: qsTr("Simplified Chinese (GBK)") },
            { value: "Big5", text: qsTr("Traditional Chinese (Big5)") },
            { value: "Shift-JIS", text: qsTr("Japanese (Shift-JIS)") },
            { value: "EUC-KR", text: qsTr("Korean (EUC-KR)") },
            { value: "MacRoman", text: qsTr("Western (Mac Roman)") }
        ]
        value: root.draft.encoding
        onEdited: value => root.draft.choose("encoding", value)
    }
    ChoiceRow {
        name: "import.separator"
        visible: !root.workbook
        label: qsTr("Separator")
        choices: [
            { value: "", text: qsTr("None: one entry a line") },
            { value: "\t", text: qsTr("Tab") },
            { value: ",", text: qsTr("Comma") },
            { value: ";", text: qsTr("Semicolon") },
            { value: "|", text: qsTr("Vertical bar") }
        ]
        value: root.draft.separator
        onEdited: value => root.draft.choose("separator", value)
    }
    FieldRow {
        label: qsTr("First row")
        tip: qsTr("The rows above it are left out")

        NumberField {
            objectName: "import.firstRow"
            label: qsTr("First row")
            value: root.draft.firstRow
            from: 1
            decimals: 0
            Layout.preferredWidth: 56
            onEdited: value => root.draft.choose("firstRow", value)
        }
        CheckField {
            objectName: "import.header"
            text: qsTr("is a header")
            value: root.draft.header
            Layout.leftMargin: Theme.medium
            onEdited: value => {
                root.draft.choose("firstRow", root.draft.firstRow);
                root.draft.choose("header", value);
            }
        }
    }
    FieldRow {
        label: qsTr("Last row")
        tip: qsTr("The rows below it are left out")

        NumberField {
            objectName: "import.lastRow"
            label: qsTr("Last row")
            value: root.draft.lastRow
            from: 1
            decimals: 0
            Layout.preferredWidth: 56
            onEdited: value => root.draft.choose("lastRow", value)
        }
        Item {
            Layout.fillWidth: true
        }
    }
    ChoiceRow {
        name: "import.label"
        label: qsTr("Label")
        choices: root.columnsOrNone
        value: root.draft.labelColumn
        Layout.topMargin: Theme.medium
        onEdited: value => root.chooseLabel(value, root.draft.joinedColumn)
    }
    ChoiceRow {
        name: "import.joined"
        label: qsTr("Followed by")
        tip: qsTr("A second part of the label, such as a last name")
        choices: root.columnsOrNone
        value: root.draft.joinedColumn
        onEdited: value => root.chooseLabel(root.draft.labelColumn, value)
    }
    ChoiceRow {
        name: "import.odds"
        label: qsTr("Odds")
        tip: qsTr("How often an entry wins, beside the others")
        choices: root.columnsOrNone
        value: root.draft.oddsColumn
        onEdited: value => root.chooseWeights(value, root.draft.sizeColumn)
    }
    ChoiceRow {
        name: "import.size"
        label: qsTr("Size")
        tip: qsTr("How wide its wedge is. With no odds, it is also how often it wins")
        choices: root.columnsOrNone
        value: root.draft.sizeColumn
        Layout.bottomMargin: Theme.medium
        onEdited: value => root.chooseWeights(root.draft.oddsColumn, value)
    }
    CheckField {
        objectName: "import.skipUnnamed"
        visible: root.questions.includes("skipUnnamed")
        text: qsTr("Leave out rows with no label")
        value: root.draft.skipUnnamed
        onEdited: value => root.draft.choose("skipUnnamed", value)
    }
    CheckField {
        objectName: "import.skipHidden"
        visible: root.questions.includes("skipHidden")
        text: qsTr("Leave out hidden rows")
        value: root.draft.skipHidden
        onEdited: value => root.draft.choose("skipHidden", value)
    }
    CheckField {
        objectName: "import.skipTotal"
        visible: root.questions.includes("skipTotal")
        text: qsTr("Leave out totals")
        value: root.draft.skipTotal
        onEdited: value => root.draft.choose("skipTotal", value)
    }
}
