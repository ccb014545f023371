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
