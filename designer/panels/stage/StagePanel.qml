pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick

/// The stage under its tool bar.
Rectangle {
    id: root

    required property Editor editor
    required property ItemActions actions
    required property ComponentActions components
    readonly property bool animating: editor.animating
    readonly property PathTool pathTool: viewport.pathTool
    readonly property bool hasPivot: viewport.tool.hasPivot
    property bool showsOnionSkins: false

    signal menuRequested
    signal itemOpened
    /// The user wants to add a picture, or with a `suffix`, a component.
    signal fileRequested(string suffix)
    signal filesDropped(var urls, point centre)

    /// The middle of what is in view, in the scene's coordinates.
    function centre(): point {
        return viewport.toScene(viewport.width / 2, viewport.height / 2);
    }
    function view(): rect {
        const corner = viewport.toScene(0, 0);
        return Qt.rect(corner.x, corner.y, viewport.width / viewport.zoom, viewport.height / viewport.zoom);
    }
    function fit(): void {
        viewport.fitting = true;
    }
    function zoomTo(zoom: real): void {
        viewport.zoomAt(zoom, viewport.width / 2, viewport.height / 2);
    }
    function zoomBy(factor: real): void {
        zoomTo(viewport.zoom * factor);
    }
    /// Each of these takes up a tool, or puts it away.
    function togglePen(): void {
        const wanted = pathTool.task !== PathTool.Drawing;
        viewport.finishTools();
        if (wanted)
            pathTool.draw();
    }
    function toggleDrawing(kind: string): void {
        const wanted = viewport.tool.drawing !== kind;
        viewport.finishTools();
        viewport.tool.drawing = wanted ? kind : "";
    }

    function togglePoints(): void {
        const wanted = pathTool.task !== pathTool.offer;
        viewport.finishTools();
        if (wanted)
            pathTool.edit();
    }
    function togglePivot(): void {
        const wanted = !viewport.tool.pivoting;
        viewport.finishTools();
        viewport.tool.pivoting = wanted;
    }

    color: Theme.panel

    Connections {
        target: root.editor.document

        function onReplaced(): void {
            root.fit();
        }
    }
    AddBar {
        x: Theme.large
        y: (Theme.headerHeight - height) / 2
        room: tools.x - x
        onChosen: kind => KindCatalog.needsPicture(kind) ? root.fileRequested("") : KindCatalog.isComponent(kind) ? root.fileRequested(".pirouette") : root.actions.add(kind, root.view())
    }
    Row {
        id: tools

        x: root.width - width - Theme.medium
        y: (Theme.headerHeight - height) / 2

        TextButton {
            readonly property string label: root.pathTool.offer === PathTool.Bending ? qsTr("Bend the way") : qsTr("Edit points")

            objectName: "editPoints"
            visible: root.pathTool.offer !== PathTool.Off
            horizontalPadding: Theme.medium
            flat: true
            checked: root.pathTool.task === root.pathTool.offer
            iconName: "points"
            text: root.width > 700 ? label : ""
            tip: qsTr("%1 (E)").arg(label)
            Accessible.name: label
            onClicked: root.togglePoints()
        }
        IconButton {
            objectName: "pen"
            iconName: "pen"
            checked: root.pathTool.task === PathTool.Drawing
            text: qsTr("Draw a path")
            shortcut: "P"
            onClicked: root.togglePen()
        }
        IconButton {
            objectName: "movePivot"
            iconName: "pivot"
            enabled: root.hasPivot
            checked: viewport.tool.pivoting
            text: qsTr("Move the pivot")
            shortcut: "Y"
            onClicked: root.togglePivot()
        }
        TextButton {
            horizontalPadding: Theme.medium
            flat: true
            text: qsTr("%1%").arg(Math.round(viewport.zoom * 100))
            tip: qsTr("Show at the real size. Ctrl and the wheel zoom; the middle button pans.")
            onClicked: root.zoomTo(1)
        }
        IconButton {
            objectName: "fitStage"
            iconName: "fit"
            text: qsTr("Fit the scene in view")
            shortcut: "F"
            onClicked: root.fit()
        }
    }
    StageViewport {
        id: viewport

        objectName: "viewport"
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        editor: root.editor
        onMenuRequested: root.menuRequested()
        onFilesDropped: (urls, centre) => root.filesDropped(urls, centre)
        onItemOpened: root.components.componentSelected ? root.components.open() : root.itemOpened()

        Lazy {
            active: root.editor.mode === Editor.Animate && root.showsOnionSkins

            OnionSkinOverlay {
                editor: root.editor
                zoom: viewport.zoom
            }
        }
        Lazy {
            active: root.editor.mode === Editor.Animate

            MotionPathOverlay {
                anchors.fill: parent
                editor: root.editor
                zoom: viewport.zoom
            }
        }
    }
    ComponentPath {
        id: componentPath

        x: Theme.medium
        y: root.height - height - Theme.medium
        components: root.components
    }
    ToolHint {
        x: Math.round((root.width - width) / 2)
        y: (componentPath.visible ? componentPath.y : root.height) - height - Theme.medium
        visible: viewport.holdsTool
        room: root.width - 2 * Theme.medium
        pathTool: root.pathTool
        stageTool: viewport.tool
        onFinished: viewport.finishTools()
    }
    EmptyHint {
        anchors.centerIn: viewport
        width: 280
        visible: root.actions.sceneEmpty && !viewport.holdsTool
        iconName: "plus"
        title: qsTr("An empty stage")
        text: qsTr("Add an item from the bar above, draw one with R, O or T, or drop a picture here.")
    }
    Rectangle {
        anchors.fill: viewport
        visible: root.animating
        color: "transparent"
        border.width: 1.5
        border.color: Theme.animate

        Rectangle {
            id: banner

            function covers(handle: point): bool {
                const across = viewport.origin.x + handle.x * viewport.zoom - x;
                const down = viewport.origin.y + handle.y * viewport.zoom;
                return across > -Theme.medium && across < width + Theme.medium && down > -Theme.medium && down < height + Theme.medium;
            }

            objectName: "animateBanner"
            anchors.horizontalCenter: parent.horizontalCenter
            visible: !viewport.onPath && !Array.from(viewport.tool.handles).some(handle => banner.covers(handle))
            width: recording.implicitWidth + Theme.huge
            height: 18
            radius: Theme.small
            color: Theme.animate

            Caption {
                id: recording

                anchors.centerIn: parent
                text: root.editor.posedStateName === "" ? qsTr("Changes set keys at the playhead") : qsTr("Changes pose the state “%1”").arg(root.editor.posedStateName)
                font: Theme.smallFont
                color: Theme.ink
            }
        }
    }
}
