import QtQuick
import QtQuick.Templates as T

/// A menu of MenuEntry, MenuDivider, Action and PopupMenu children. `popup()` opens it at the pointer.
T.Menu {
    id: root

    /// Of its entry, where it stands in another menu.
    property string iconName

    /// Comes before Escape closes it.
    signal escaped

    implicitWidth: 236
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: Theme.small
    padding: Theme.small
    overlap: Theme.small
    delegate: MenuEntry {
        objectName: "menu." + text
        iconName: subMenu?.iconName ?? "" // qmllint disable
    }
    background: FloatingSurface {}

    contentItem: ListView {
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        clip: true
        focus: true
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: {
            root.escaped();
            root.close();
        }
    }
}
