// Draws the curve pictures of the manual, beside this file:
//     qml -I build/imports -platform offscreen docs/images/curves.qml
pragma ComponentBehavior: Bound

import Pirouette
import QtQuick

Column {
    id: root

    readonly property var families: ["Quad", "Cubic", "Quart", "Quint", "Sine", "Expo", "Circ", "Back", "Elastic", "Bounce"]
    readonly property var presets: ["linear", "quadratic", "cubic", "quartic", "quadraticDouble", "cubicDouble", "sine", "sineDouble", "elastic", "elasticDouble", "bounce", "bounceDouble"]
    readonly property var sheets: [
        { name: "qt", columns: 8, curves: combine(families, ["in%1", "out%1", "inOut%1", "outIn%1"]) },
        { name: "presets", columns: 6, curves: combine(presets, ["%1", "%1Reverse"]) },
        { name: "css", columns: 4, curves: ["ease", "ease-in", "ease-out", "ease-in-out", "step-start", "step-end", "steps(4)", "steps(4, jump-start)", "steps(4, jump-none)", "steps(4, jump-both)", "cubic-bezier(.7, -.6, .3, 1.6)", "linear(0, 0.5 25% 75%, 1)"] },
        { name: "physical", columns: 3, curves: ["spring(100, 20, 1)", "spring(200, 12, 1)", "spring(200, 5, 1)", "shake(4)", "punch(4)", "keys(0 0, 0.3 1.2, 0.6 0.5, 1 1)"] }
    ]
    property int saved: 0

    function combine(names: var, patterns: var): var {
        return names.reduce((all, name) => all.concat(patterns.map(pattern => pattern.arg(name))), []);
    }

    Repeater {
        model: root.sheets

        Rectangle {
            id: sheet

            required property var modelData

            function save(picture: var): void {
                picture.saveToFile(Qt.resolvedUrl("curves-" + modelData.name + ".png"));
                if (++root.saved === root.sheets.length)
                    Qt.quit();
            }

            width: 880
            height: grid.height
            color: "#1b1c23"

            Timer {
                interval: 100
                running: true
                onTriggered: sheet.grabToImage(picture => sheet.save(picture))
            }
            Grid {
                id: grid

                padding: 8
                columns: sheet.modelData.columns

                Repeater {
                    model: sheet.modelData.curves

                    Column {
                        id: cell

                        required property string modelData

                        padding: 6

                        CurveView {
                            width: (sheet.width - 16) / grid.columns - 12
                            height: 80
                            curve: cell.modelData
                            color: "#8b8dff"
                        }
                        Text {
                            anchors.horizontalCenter: parent.horizontalCenter
                            text: cell.modelData
                            color: "#c8cad6"
                            font.family: "Inter"
                            font.pixelSize: 11
                        }
                    }
                }
            }
        }
    }
}
