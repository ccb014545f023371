import QtQuick
import QtQuick.Layouts

/// The gallery above the editor. It lies over the panel that holds its parent, so that the stage stays in view.
Popover {
    id: root

    required property string curve
    required property real playhead

    signal edited(string curve)
    signal committed

    function coverPanel(): void {
        let panel = parent;
        while (panel && !(panel instanceof Flickable))
            panel = panel.parent;
        if (panel) {
            width = panel.width;
            x = panel.mapToItem(parent, 0, 0).x;
        }
        height = Math.min(720, parent.Window.height - topMargin);
    }

    objectName: "curvePopup"
    y: -Theme.huge
    width: 340
    margins: 0
    topMargin: Theme.headerHeight + Theme.medium
    padding: Theme.medium
    onAboutToShow: coverPanel()
    onOpened: gallery.focusSearch()

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.medium

        CurveGallery {
            id: gallery

            objectName: "curveGallery"
            curve: root.curve
            playhead: root.playhead
            Layout.fillHeight: false
            Layout.preferredHeight: Math.round(root.height * 0.42)
            onEdited: text => root.edited(text)
            onCommitted: root.committed()
            onDismissed: root.close()
        }
        Rectangle {
            color: Theme.line
            Layout.preferredHeight: 1
            Layout.fillWidth: true
        }
        CurveEditor {
            objectName: "curveEditor"
            curve: root.curve
            playhead: root.playhead
            showsPreview: root.height > 600
            onEdited: text => root.edited(text)
            onCommitted: root.committed()
        }
    }
}
