import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// One entry in a wheel's table.
Item {
    id: root

    required property WheelEntryEdits edits
    required property int numberWidth
    required property int chanceWidth
    required property int moreWidth

    required property int index
    required property string label
    required property real size
    required property real odds
    required property bool ownOdds
    required property color swatch
    required property bool ownColor
    required property url picture
    required property string chance

    signal menuWanted
    signal pictureWanted

    objectName: "wheel.entry." + index
    height: Theme.rowHeight + Theme.tiny

    RowLayout {
        width: root.width
        spacing: Theme.tiny

        ColorField {
            objectName: "color"
            compact: true
            value: root.swatch
            label: qsTr("Colour of %1").arg(root.label)
            Layout.leftMargin: -Theme.small - 1
            onEdited: picked => root.edits.setRole(root.index, "color", picked)
        }
        LineField {
            id: labelField

            objectName: "label"
            value: root.label
            rightPadding: pictureButton.visible ? pictureButton.width : Theme.medium
            Accessible.name: qsTr("Label of entry %1").arg(root.index + 1)
            Layout.fillWidth: true
            onEdited: typed => root.edits.setRole(root.index, "label", typed)
            Keys.onPressed: event => event.accepted = event.matches(StandardKey.Paste) && root.edits.pasteAt(root.index)

            Tip {
                text: root.label.slice(0, 200)
                visible: labelField.elides && labelField.hovered && !pictureButton.hovered
            }
            IconButton {
                id: pictureButton

                readonly property bool hasPicture: String(root.picture) !== ""

                objectName: "picture"
                x: labelField.width - width
                width: labelField.height - Theme.small
                height: labelField.height
                visible: hasPicture || labelField.hovered || hovered || root.index === 0
                iconName: hasPicture && thumbnail.status === Image.Ready ? "" : "image"
                iconSize: 14
                text: hasPicture ? qsTr("Change the picture") : qsTr("Add a picture")
                onClicked: root.pictureWanted()

                Image {
                    id: thumbnail

                    anchors.fill: parent
                    anchors.margins: 3
                    source: root.picture
                    sourceSize.width: 48
                    sourceSize.height: 48
                    autoTransform: true
                    fillMode: Image.PreserveAspectFit
                }
            }
        }
        NumberField {
            objectName: "size"
            value: root.size
            from: 0.001
            to: 1e5
            step: 0.1
            decimals: 4
            label: qsTr("Size of %1").arg(root.label)
            Layout.preferredWidth: root.numberWidth
            onEdited: typed => root.edits.setRole(root.index, "size", typed)
        }
        NumberField {
            objectName: "odds"
            value: root.odds
            from: 0
            to: 1e9
            step: 0.1
            decimals: 8
            label: qsTr("Odds of %1").arg(root.label)
            textColor: root.ownOdds ? Theme.text : Theme.textFaint
            Layout.preferredWidth: root.numberWidth
            onEdited: typed => root.edits.setRole(root.index, "odds", typed)
        }
        Caption {
            objectName: "chance"
            text: root.chance
            font: Theme.smallFont
            color: root.odds > 0 ? Theme.text : Theme.textFaint
            horizontalAlignment: Text.AlignRight
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Chance of %1: %2").arg(root.label).arg(root.chance)
            Layout.preferredWidth: root.chanceWidth
        }
        IconButton {
            objectName: "more"
            iconName: "more"
            iconSize: 14
            text: qsTr("More for this entry")
            Layout.preferredWidth: root.moreWidth
            onClicked: root.menuWanted()
        }
    }
}
