import Pirouette
import QtQuick
import QtTest

TestCase {
    id: root

    function init() {
        failOnWarning(/.*/);
    }

    function test_itFeedsViewsAndWheels() {
        const setup = createTemporaryObject(setupComponent, root);
        compare(setup.entries.get(1), { label: "Cake", size: 2, odds: 2, sku: "008" });
        compare([setup.view.count, setup.view.itemAt(0).sku, setup.wheel.count], [2, "007", 2]);
        verify(setup.entries.remove(0));
        compare([setup.entries.count, setup.view.count, setup.wheel.entry(0).label], [1, 1, "Cake"]);
        ignoreWarning(/index cannot be 1/);
        verify(!setup.entries.remove(1));
        verify(setup.entries.reload());
        compare(setup.wheel.count, 2);
    }

    function test_aBadListLeavesTheLastOne() {
        const entries = createTemporaryObject(setupComponent, root).entries;
        ignoreWarning(/row 2, column 2/);
        entries.text = "name,odds\nTea,lots";
        compare([entries.count, entries.errorString], [2, "row 2, column 2 (odds): \"lots\" is not a number"]);
        entries.text = "Soup";
        compare([entries.count, entries.errorString], [1, ""]);
        ignoreWarning(/absent.csv/);
        entries.source = "absent.csv";
        compare(entries.count, 1);
    }

    function test_aFileNeedsItsEncodingAndItsPicturesAreBesideIt() {
        const entries = createTemporaryObject(setupComponent, root).entries;
        ignoreWarning(/gbk.csv: line 1 is neither/);
        entries.source = "wheel/gbk.csv";
        entries.encoding = "GBK";
        compare(entries.get(0), { label: "咖啡", size: 1, odds: 1, "库存": "007", image: Qt.resolvedUrl("wheel/green.png").toString() });
    }

    function test_aGuessWarnsOnceAndASettingSettlesIt() {
        const entries = createTemporaryObject(setupComponent, root).entries;
        compare(Array.from(entries.notes), ["column 2 (Weight) is empty in row 2, which counts as 1"]);
        ignoreWarning(/"Employee, Team"\) was taken for an entry.*Set header/);
        ignoreWarning(/labels were taken from column 1.*Set labelColumn/);
        entries.text = "Employee,Team\nAda,Sales";
        verify(entries.reload());
        compare([entries.count, entries.notes.length], [2, 2]);
        entries.labelColumn = ["Team", 1];
        compare([entries.count, entries.get(0).label, entries.notes.length], [1, "Sales Ada", 0]);
        ignoreWarning(/header cannot be "1": it must be true or false/);
        entries.header = 1;
        compare(entries.count, 1);
        entries.header = undefined;
        compare(entries.errorString, "");
    }

    function test_aWorkbookIsReadDirectly() {
        const entries = createTemporaryQmlObject(`import Pirouette; WheelEntries {
            source: "${Qt.resolvedUrl("../format/workbooks/office.xlsx")}"; sheet: "Staff"; oddsColumn: ""; skipHidden: true
        }`, root);
        compare([entries.count, entries.get(0).label, entries.get(0).staffNo], [3, "Zoë O'Neil", "00042"]);
    }

    function test_viewsSeeTheColumnsThatAListGains() {
        const setup = createTemporaryQmlObject(`import QtQuick; import Pirouette; Item {
            property alias entries: entries
            property list<Item> views: [
                Repeater { model: entries; Item { property var team: model.team } },
                ListView { height: 50; model: entries; delegate: Item { height: 9; property var team: model.team } }
            ]
            WheelEntries { id: entries; text: "Ada" }
            Component.onCompleted: { for (let i = 0; i < views.length; ++i) views[i].parent = this; }
        }`, root);
        setup.entries.text = "Name,Team\nAda,Sales\nBo,Store";
        setup.views[1].forceLayout();
        compare([setup.views[0].count, setup.views[0].itemAt(1).team], [2, "Store"]);
        compare([setup.views[1].count, setup.views[1].itemAtIndex(1).team], [2, "Store"]);
        verify(setup.entries.remove(0));
        compare(setup.views[0].count, 1);
    }

    name: "WheelEntries"

    Component {
        id: setupComponent

        Item {
            readonly property alias entries: entries
            readonly property alias view: view
            readonly property alias wheel: wheel

            DampingWheel {
                id: wheel

                model: entries
            }
            WheelEntries {
                id: entries

                text: "Name,Weight,SKU\nTea,,007\nCake,2,008"
            }
            Repeater {
                id: view

                model: entries

                Item {
                    required property string sku
                }
            }
        }
    }
}
