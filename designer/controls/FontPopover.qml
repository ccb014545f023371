pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

/// The families whose names have the words that are typed, each with a sample.
Popover {
    id: root

    required property var choices
    required property string value
    readonly property var found: choices.filter(choice => root.fitsSearch(choice.text))

    signal picked(string family)

    function fitsSearch(name: string): bool {
        return search.text.toLowerCase().split(" ").every(word => name.toLowerCase().includes(word));
    }

    function pick(index: int): void {
        if (index < 0 || index >= found.length)
            return;
        picked(found[index].value);
        close();
    }

    width: 280
    height: 340
    padding: Theme.medium
    onOpened: {
        families.currentIndex = Math.max(0, found.findIndex(choice => choice.value === root.value));
        families.positionViewAtIndex(families.currentIndex, ListView.Center);
        search.forceActiveFocus();
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.medium

        LineField {
            id: search

            objectName: "fontSearch"
            iconName: "search"
            placeholderText: qsTr("Search fonts")
            reverts: false
            Layout.fillWidth: true
            onTextEdited: families.currentIndex = 0
            Keys.onReturnPressed: root.pick(families.currentIndex)
            Keys.onEnterPressed: root.pick(families.currentIndex)
            Keys.onDownPressed: families.incrementCurrentIndex()
            Keys.onUpPressed: families.decrementCurrentIndex()
            Keys.onEscapePressed: root.close()
        }
        ListView {
            id: families

            objectName: "fontFamilies"
            model: root.found
            clip: true
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            Layout.fillWidth: true
            Layout.fillHeight: true
            T.ScrollBar.vertical: ThinScrollBar {}

            delegate: MenuEntry {
                id: entry

                required property int index
                required property var modelData

                objectName: "family." + modelData.value
                width: families.width
                height: Theme.rowHeight + Theme.small
                rightPadding: sample.width + Theme.large + Theme.small
                text: modelData.text
                iconName: modelData.value === root.value ? "check" : modelData.icon ?? ""
                highlighted: hovered || families.currentIndex === index
                focusPolicy: Qt.NoFocus
                onClicked: root.pick(index)

                // The name stays in the interface's font, since that of a symbol font could not be read.
                Caption {
                    id: sample

                    objectName: "sample"
                    x: entry.width - width - Theme.large
                    width: Math.min(implicitWidth, 84)
                    height: entry.height
                    text: qsTr("Abc 123")
                    font.family: entry.modelData.value || Application.font.family
                    font.pixelSize: 17
                }
            }

            EmptyHint {
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.huge
                visible: families.count === 0
                iconName: "search"
                title: qsTr("No font matches")
                text: qsTr("To use a font's file, choose File › Import.")
            }
        }
    }
}
