import Pirouette.Designer
import QtQuick
import QtQuick.Templates as T

/// The manual, in a window of its own so that it can be followed while working.
T.ApplicationWindow {
    id: root

    readonly property url contents: "qrc:/manual/README.md#manual"
    property url page
    /// The pages before this one, each with how far it was scrolled.
    property var history: []

    function showPage(url: url): void {
        page = url;
        scrollTo(text.positionToRectangle(pages.show(url, text.width)).y);
    }

    function open(): void {
        show();
        requestActivate();
        if (pages.title === "")
            showPage("qrc:/manual/docs/designer.md");
    }

    function follow(url: url): void {
        if (pages.isPage(url)) {
            history = history.concat({ page: String(page), scrolled: scroller.contentY });
            showPage(url);
        } else if (String(url).startsWith("https:")) {
            Qt.openUrlExternally(url);
        } else {
            elsewhere.text = qsTr("%1 is not a page. It comes with Pirouette's sources.").arg(String(url).replace("qrc:/manual/", ""));
            elsewhere.open();
        }
    }

    function goBack(): void {
        const last = history[history.length - 1];
        history = history.slice(0, -1);
        showPage(last.page);
        scroller.contentY = last.scrolled;
    }

    function scrollTo(top: real): void {
        scroller.contentY = Math.max(0, Math.min(top, scroller.contentHeight - scroller.height));
    }

    objectName: "manual"
    width: Math.min(860, Screen.desktopAvailableWidth)
    height: Math.min(900, Screen.desktopAvailableHeight - 2 * Theme.huge)
    minimumWidth: 560
    minimumHeight: 320
    color: Theme.sunken
    title: qsTr("%1 — Pirouette manual").arg(pages.title)

    header: Rectangle {
        height: Theme.headerHeight + Theme.medium
        color: Theme.panel

        Row {
            x: Theme.medium
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.small

            IconButton {
                objectName: "manualBack"
                iconName: "chevronLeft"
                text: qsTr("Back")
                enabled: root.history.length > 0
                onClicked: root.goBack()
            }
            TextButton {
                objectName: "manualContents"
                flat: true
                iconName: "book"
                text: qsTr("Contents")
                onClicked: root.follow(root.contents)
            }
        }
        Caption {
            anchors.centerIn: parent
            text: pages.title
            font: Theme.strongFont
        }
        Tip {
            id: elsewhere

            delay: 0
            timeout: 4000
        }
    }

    ManualPages {
        id: pages

        document: text.textDocument
        theme: Theme
    }
    Shortcut {
        sequences: ["Escape", "Ctrl+W"]
        onActivated: root.close()
    }
    Flickable {
        id: scroller

        objectName: "manualScroller"
        anchors.fill: parent
        contentHeight: text.height + 2 * Theme.huge
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ThinScrollBar {}

        TextEdit {
            id: text

            objectName: "manualText"
            x: Math.round((scroller.width - width) / 2)
            y: Theme.huge
            width: Math.min(780, scroller.width - 2 * Theme.huge)
            focus: true
            readOnly: true
            selectByMouse: true
            textFormat: TextEdit.RichText
            wrapMode: TextEdit.Wrap
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.ink
            font.family: Theme.family
            font.pixelSize: 14
            onLinkActivated: link => root.follow(pages.resolved(root.page, link))
            Keys.onPressed: event => {
                const lines = (event.key === Qt.Key_Down) - (event.key === Qt.Key_Up);
                const screens = (event.key === Qt.Key_PageDown) - (event.key === Qt.Key_PageUp);
                event.accepted = lines !== 0 || screens !== 0;
                root.scrollTo(scroller.contentY + 2 * Theme.huge * lines + 0.9 * scroller.height * screens);
            }

            HoverHandler {
                cursorShape: text.hoveredLink === "" ? Qt.IBeamCursor : Qt.PointingHandCursor
            }
        }
    }
}
