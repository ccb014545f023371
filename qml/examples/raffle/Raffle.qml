import Pirouette
import QtQuick

/// A raffle for a party: open a spreadsheet, set the prizes, draw, and export the results. Each draw is saved beside
/// the spreadsheet, so opening that again goes on where the raffle stopped.
Rectangle {
    id: root

    readonly property url sample: Qt.resolvedUrl("staff.xlsx")
    readonly property bool isSample: String(staff.source) === String(sample)
    readonly property var listChoices: ["header", "labelColumn", "sizeColumn", "oddsColumn", "skipHidden"]
    property bool isOnStage: false
    /// "wheel", "reel" or "grid".
    property string face: staff.count > 60 ? "reel" : "wheel"
    /// What the last export or fresh start did.
    property string report

    function open(file: url): void {
        choose({});
        if (String(staff.source) === String(file))
            staff.reload();
        staff.source = file;
        report = "";
        if (raffle.memo !== "") {
            const saved = JSON.parse(raffle.memo);
            choose(saved);
            raffle.prizes = saved.prizes;
            face = saved.face;
        }
    }

    /// Says how to read the list. What is left out is guessed.
    function choose(choices: var): void {
        for (const name of listChoices)
            staff[name] = choices[name];
        staff.skipUnnamed = choices.skipUnnamed === true;
    }

    /// Keeps all that the organiser has chosen in the journal. Without the tickets column, the odds would change.
    function saveChoices(): bool {
        const choices = { prizes: Array.from(raffle.prizes), face: face, skipUnnamed: staff.skipUnnamed };
        for (const name of listChoices)
            choices[name] = staff[name];
        return raffle.saveMemo(JSON.stringify(choices));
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
    Window.onWindowChanged: {
        if (Window.window)
            Window.window.title = qsTr("Raffle");
    }

    WheelEntries {
        id: staff

        source: root.sample
    }

    PrizeDraw {
        id: raffle

        objectName: "draw"
        entries: staff
        allowLateEntries: true
        prizes: [{ name: qsTr("Mug"), count: 3 }, { name: qsTr("Dinner for two"), count: 2 }, { name: qsTr("Bike"), count: 1 }]
        journal: root.isSample ? "" : staff.source + ".raffle.json"
        wheel: stage.wheel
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
            onFreshStartWanted: root.report = raffle.startOver() && root.saveChoices() && !root.isSample ? qsTr("The earlier record is kept beside the list, with a number in its name.") : ""
            onStarted: {
                root.report = "";
                root.isOnStage = root.saveChoices();
                root.showFullScreen(root.isOnStage);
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
