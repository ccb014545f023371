import Pirouette
import QtQuick

/// What PrizeWheel, PrizeReel and PrizeGrid share: the members, the winner, the keyboard and the screen reader.
Item {
    id: root

    /// A count, an array of strings or of `{ label, size, odds, color, image }`, or an item model.
    property alias model: dampingWheel.model
    /// Its motion, settings and state.
    readonly property alias wheel: dampingWheel
    /// Whether a tap, a flick and the keyboard work.
    property bool interactive: true
    /// If false they only emit `spinRequested`.
    property bool autoSpin: true
    /// Replaces each label and picture. It may require `index`, `entry`, `segmentColor` and `labelColor`.
    property Component delegate
    /// Replaces the pointer, or a grid's light.
    property Component pointer
    /// For the entries that have no colour of their own. Empty is the default palette.
    property var colors: []
    property color rimColor: "#272049"
    property color trimColor: "#f3c563"
    /// The labels' family and weight.
    property font font
    /// In pixels, for each label that has the room. 0 chooses a size.
    property real labelSize: 0
    /// If false, the labels are only spoken and handed back.
    property bool labelsVisible: true
    /// Whether a picture covers its entry's whole wedge or cell.
    property bool imagesFill: false
    /// The highlighted entry, until the wheel moves or that entry goes; else -1.
    readonly property int winnerIndex: winner.index
    /// That entry's label; else empty.
    readonly property string winnerLabel: winner.index >= 0 ? winner.label : ""

    signal landed(int index, var entry)
    /// `velocity` is a flick's, as the wheel's own; 0 for a tap or a key.
    signal spinRequested(real velocity)

    function spin(): bool {
        return dampingWheel.spin();
    }

    function spinTo(index: var): bool {
        return dampingWheel.spinTo(index);
    }

    /// Stops dead, turns back to angle 0, and shows no winner.
    function reset(): void {
        dampingWheel.stop();
        if (!dampingWheel.running)
            dampingWheel.angle = 0;
        winner.index = -1;
    }

    font.weight: Font.DemiBold
    activeFocusOnTab: interactive || activeFocus
    Accessible.role: Accessible.Button
    Accessible.description: dampingWheel.running ? qsTr("Spinning") : winner.index >= 0 ? winner.label : qsTr("%n entries", "", dampingWheel.count)
    Accessible.focusable: interactive
    Accessible.onPressAction: request.make(0)
    Keys.onPressed: event => {
        event.accepted = interactive && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            request.make(0);
    }

    DampingWheel {
        id: dampingWheel

        onStarted: winner.index = -1
        onAngleChanged: winner.index = -1
        onCurrentIndexChanged: winner.index = -1
        onEntriesChanged: {
            if (winner.index >= count || (winner.index >= 0 && entry(winner.index).label !== winner.label))
                winner.index = -1;
        }
        onLanded: (index, entry) => {
            winner.label = entry.label ?? "";
            winner.index = index;
            root.landed(index, entry);
        }
    }

    QtObject {
        id: winner

        property int index: -1
        property string label
    }

    PrizeRequest {
        id: request

        wheel: dampingWheel
        enabled: root.interactive && root.enabled
        autoSpin: root.autoSpin
        onMade: velocity => root.spinRequested(velocity)
    }
}
