import Pirouette
import QtQuick

/// A raffle for a party: open a spreadsheet, set the prizes, draw, and export the results. Each draw is saved beside
/// the spreadsheet, so opening that again goes on where the raffle stopped.
Rectangle {
    id: root

    readonly property url sample: Qt.resolvedUrl("staff.xlsx")
    readonly property bool isSample: String(staff.source) === String(sample)
    property bool isOnStage: false
    /// "wheel", "reel" or "grid".
    property string face: staff.count > 60 ? "reel" : "wheel"
    /// What the last export or fresh start did.
    property string report

    function open(file: url): void {
        staff.labelColumn = staff.oddsColumn = staff.sizeColumn = staff.header = staff.skipHidden = undefined;
        if (String(staff.source) === String(file))
            staff.reload();
        staff.source = file;
        report = "";
    }

    /// The name has the time in it, so that no earlier export is replaced.
    function exportResults(): void {
        const stem = isSample ? "file:sample" : String(staff.source).replace(/\.[^./]*$/, "");
        const file = stem + "-results-" + Qt.formatDateTime(new Date(), "yyyy-MM-dd-hhmmss") + ".csv";
        report = raffle.exportResults(file) ? qsTr("The results are in %1").arg(file.replace(/^file:(\/\/)?/, "")) : "";
    }

    function showFullScreen(isFull: bool): void {
        root.Window.window.visibility = isFull ? Window.FullScreen : Window.Windowed;
    }

    width: 1280
    height: 720
    color: "#171330"

    WheelEntries {
        id: staff

        source: root.sample
    }

    PrizeDraw {
        id: raffle

        objectName: "draw"
        entries: staff
        prizes: [{ name: qsTr("Mug"), count: 3 }, { name: qsTr("Dinner for two"), count: 2 }, { name: qsTr("Bike"), count: 1 }]
        journal: root.isSample || staff.errorString !== "" ? "" : staff.source + ".raffle.json"
        wheel: stage.wheel
        onSavedPrizesChanged: {
            if (savedPrizes.length > 0)
                prizes = savedPrizes;
        }
    }

    /// Both pages are laid out for 1280 by 720 or more, and scaled to the window.
    Item {
        anchors.centerIn: parent
        width: root.width / scale
        height: root.height / scale
        scale: Math.max(0.1, Math.min(root.width / 1280, root.height / 720))

        RaffleSetup {
            anchors.fill: parent
            visible: !root.isOnStage
            focus: visible
            list: staff
            draw: raffle
            isSample: root.isSample
            face: root.face
            report: root.report
            onFileChosen: file => root.open(file)
            onFaceChosen: face => root.face = face
            onExportWanted: root.exportResults()
            onFreshStartWanted: root.report = raffle.startOver() && !root.isSample ? qsTr("The earlier record is kept beside the list, with a number in its name.") : ""
            onStarted: {
                root.report = "";
                root.isOnStage = true;
                root.showFullScreen(true);
            }
        }

        RaffleStage {
            id: stage

            objectName: "stage"
            anchors.fill: parent
            visible: root.isOnStage
            focus: visible
            draw: raffle
            face: root.face
            report: root.report
            onExportWanted: root.exportResults()
            onClosed: {
                root.isOnStage = false;
                root.showFullScreen(false);
            }
        }
    }

    DropArea {
        anchors.fill: parent
        enabled: !root.isOnStage
        onDropped: drop => {
            if (drop.hasUrls)
                root.open(drop.urls[0]);
        }
    }
}
