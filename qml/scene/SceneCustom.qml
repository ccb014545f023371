import QtQuick
import Pirouette

/// A place that the application fills with its own QML. Until then it shows its delegate's name.
PoseItem {
    id: slot

    /// The name of the Component in `delegates` that fills it.
    property string delegate
    property var delegates
    /// A QML file that fills it while it has no delegate, but only if `previewAllowed`.
    property url preview
    property bool previewAllowed: false
    property alias initialProperties: content.initialValues
    /// The values by name. Each is written to the instance's property of that name.
    readonly property alias properties: content.values
    readonly property alias item: content.item

    width: 120
    height: 120

    Rectangle {
        anchors.fill: parent
        visible: !content.item
        radius: 6
        color: "#1f8a90a8"
        border.color: "#8a90a8"

        Text {
            anchors.fill: parent
            anchors.margins: 4
            text: slot.delegate
            textFormat: Text.PlainText
            color: "#8a90a8"
            font.pixelSize: 14
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
    }
    PirouetteCustomContent {
        id: content

        readonly property Component given: slot.delegates && Object.keys(slot.delegates).includes(slot.delegate) ? slot.delegates[slot.delegate] : null
        readonly property Component previewed: !given && slot.previewAllowed && String(slot.preview) !== "" ? Qt.createComponent(slot.preview) : null

        anchors.fill: parent
        component: given ?? previewed
    }
}
