#include "format/asset_paths.h"
#include "format/kinds/value_kinds.h"
#include "format/scene_components.h"
#include "format/scene_file.h"
#include "format/variable_text.h"
#include "support/memory_cap.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace pirouette::format;

class InteractionFileTest : public QObject
{
    Q_OBJECT

    /// Single quotes stand for double ones.
    static QByteArray fileOf(QByteArray fields, int version = 2)
    {
        return "{\"version\": " + QByteArray::number(version) + ", " + fields.replace('\'', '"') + '}';
    }

    static QByteArray withParts(const QByteArray &fields)
    {
        return fileOf("'variables': [{'name': 'n'}, {'name': 'on', 'value': true}, {'name': 'word', 'value': 'a'}], "
                      "'timelines': [{'id': 't'}], " +
                      fields);
    }

    static QByteArray withTrigger(const QByteArray &fields)
    {
        return withParts("'items': [{'id': 'box', 'type': 'rectangle'}], 'triggers': [{" + fields + "}]");
    }

    static QByteArray withWays(const QByteArray &transitions)
    {
        return withParts("'machines': [{'name': 'm', 'states': [{'name': 'a'}, {'name': 'b'}], 'transitions': [" +
                         transitions + "]}]");
    }

    static QByteArray holding(const QByteArray &file, int count, const QByteArray &more = {})
    {
        return fileOf("'items': [" +
                      QByteArrayList(count, "{'type': 'scene', 'source': '" + file + "'" + more + '}').join(',') + ']');
    }

    /// The first file is the outermost.
    static ComponentReading readAll(const QList<std::pair<QString, QByteArray>> &files)
    {
        const QTemporaryDir folder;
        QFile::link(".", folder.filePath("again"));
        for (const auto &[name, bytes] : files)
            pirouette::test::writeFile(folder.filePath(name), bytes);
        const QString path = folder.filePath(files.first().first);
        return readComponents(readSceneFile(path).scene.value(), urlOfFile(path));
    }

private slots:
    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray &bytes, const char *message) {
            QTest::newRow(message) << bytes << QString::fromUtf8(message);
        };
        const QByteArray start = "'event': 'sceneStarted', 'action': 'startTimeline', 'target': 't', ";
        row(fileOf("'variables': [{'name': 'my coins'}]"),
            "variables[0].name: cannot be \"my coins\": it must be one word");
        row(fileOf("'variables': [{'name': 'keys'}]"), "variables[0].name: cannot be \"keys\"");
        row(fileOf("'variables': [{'name': 'a'}, {'name': 'a'}]"),
            "variables[1].name: an earlier variable is also named");
        row(fileOf("'variables': [{'name': 'a', 'value': [1]}]"), "variables[0].value: cannot be a list");
        row(fileOf("'variables': [{'name': 'a', 'type': 'flag', 'value': 1}]"), "it must be true or false");
        row(withTrigger("'event': 'clicked', 'source': 't', 'action': 'send', 'name': 'x'"),
            "source: no item has the id \"t\"");
        row(withTrigger("'event': 'keyPressed', 'name': 'Spcae', 'action': 'send', 'value': 'x'"),
            "name: cannot be \"Spcae\"");
        row(withTrigger("'event': 'sceneStarted', 'action': 'toggleVariable', 'target': 'n'"),
            R"("n" is a number, and "toggleVariable" needs a flag)");
        row(withTrigger("'event': 'sceneStarted', 'action': 'setVariable', 'target': 'n'"), "value: is missing");
        row(withTrigger(start + "'when': [{'source': 'n', 'value': 'x'}]"), "when[0].value: cannot be \"x\"");
        row(withTrigger(start + "'when': [{'source': 'word', 'test': '<', 'value': 'x'}]"), "compares only numbers");
        row(withTrigger(start + "'when': [{'source': 'n', 'test': '=', 'value': 1}]"), "when[0].test: cannot be \"=\"");
        row(withTrigger(start + "'when': [{'source': 'n', 'tset': '>', 'value': 1}]"),
            "tset: there is no such field here");
        row(withTrigger(start + "'when': [{'source': 'box'}]"),
            R"(read: is missing: it must be one of "hovered", "pressed")");
        row(withTrigger(start + "'when': [{'source': 'box', 'read': 'spinning'}]"), "no wheel has the id \"box\"");
        row(withTrigger(start + "'when': [" + QByteArrayList(101, "{'source': 'on'}").join(',') + ']'),
            "at most 100 conditions");
        row(withParts("'items': [{'id': 'i', 'type': 'image', 'bindings': {'source': {'source': 'word'}}}]"),
            "bindings.source: the item has no such property that can be bound");
        row(withParts("'items': [{'id': 'i', 'type': 'text', 'bindings': {'color': {'source': 'n'}}}]"),
            "bindings.color: the property cannot show a number");
        row(withWays("{'from': 'a', 'to': 'c'}"), "transitions[0].to: the machine has no state \"c\"");
        row(withWays("{'from': 'a', 'to': 'b', 'after': -1}"), "after: cannot be -1");
        row(withWays("{'from': 'a', 'to': 'b', 'duration': 200}, {'from': 'b', 'to': 'a', 'after': 0}"),
            "goes round \"a → b → a\" without end");
        row(withWays("{'from': '*', 'to': 'b'}, {'from': '*', 'to': 'a'}"), "machines[0]: goes round");
        row(withWays("{'from': 'b', 'to': 'b'}"), "goes round \"b → b\"");
        row(holding("https://example.com/a.pirouette", 1), "makes no network request");
        row(holding("a.png", 1), "the path of a local .pirouette file");
        row(holding("a.pirouette", 10'001), "at most 10000 components");
        row(fileOf("'triggers': [{'event': 'clicked', 'action': 'startTimeline'}]", 1),
            R"("clicked" needs "version": 2)");
    }

    void namesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString error = readScene(bytes, "f").error;
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void aCycleThatWaitsIsAllowedAndAStateThatCannotBeReachedGetsAWarning()
    {
        const QByteArray there = "{'from': 'a', 'to': 'b'}, {'from': 'b', 'to': 'a', ";
        for (const char *wait :
             {"'after': 1", "'after': 'finished'", "'event': 'received'", "'when': [{'source': 'on'}]"}) {
            const SceneReading reading = readScene(withWays(there + wait + '}'), "f");
            QCOMPARE(reading.error + reading.warnings.join(u' '), "");
        }
        QCOMPARE(readScene(withWays("{'from': 'b', 'to': 'a'}"), "f").warnings,
                 QStringList{"f: machines[0].states[1]: the state \"b\" cannot be reached"});
    }

    void namesNeedBeUniqueOnlyWhereTheyAreUsed()
    {
        const QByteArray machine = "{'states': [{'name': 'off'}, {'name': 'on'}], 'transitions': [{'from': 'off', "
                                   "'to': 'on', 'when': [{'source': 'on'}]}]}";
        const SceneReading reading =
            readScene(fileOf("'items': [{'name': 'on', 'type': 'text'}], 'variables': [{'name': "
                             "'on', 'value': true}], 'machines': [" +
                             machine + ',' + machine + ']'),
                      {});
        QCOMPARE(reading.error, "");
        for (const Machine &each : reading.scene->machines) {
            QCOMPARE(each.transitions.first().to, each.states.last().id);
            QCOMPARE(each.transitions.first().when.first().source, reading.scene->variables.first().id);
        }
    }

    void inVersion1TheNewFieldsStayTheirAuthorsOwn()
    {
        const SceneReading old = readScene(
            fileOf(
                "'variables': 1, 'machines': 2, 'items': [{'type': 'text', 'enabled': false, 'bindings': 3}], "
                "'triggers': [{'event': 'sceneStarted', 'action': 'startTimeline', 'when': 4, 'name': 5, 'value': 6}]",
                1),
            {});
        const SceneReading saved = readScene(writeScene(old.scene.value()), {});
        QVERIFY(saved.scene == old.scene);
        QCOMPARE(saved.scene->unknown.keys(), (QStringList{"v1:machines", "v1:variables"}));
        QCOMPARE(saved.scene->items.first().unknown.keys(), (QStringList{"v1:bindings", "v1:enabled"}));
        QCOMPARE(saved.scene->triggers.first().unknown.keys(), (QStringList{"name", "v1:when", "value"}));
    }

    void aSavedSceneReadsBackTheSame()
    {
        for (const char *name : {"switch", "switches"}) {
            const SceneReading first =
                readSceneFile(PIROUETTE_SOURCE_DIR "/tests/qml/scenes/" + QString(name) + ".pirouette");
            QCOMPARE(first.error + first.warnings.join(u' '), "");
            QVERIFY(readScene(writeScene(*first.scene), {}).scene == first.scene);
        }
        const Scene ticket{.variables = {{.id = "a", .name = "a", .value = "#123456"}}};
        QVERIFY(readScene(writeScene(ticket), {}).scene == ticket);
    }

    void numbersShowAsPeopleWriteThem()
    {
        QCOMPARE(variableText(0.1 + 0.2), "0.3");
        QCOMPARE(variableText(1e9), "1000000000");
        QCOMPARE(variableText(-0.001, 2), "0.00");
        QCOMPARE(variableText(2.5, 2), "2.50");
        double sum = 0;
        for (int step = 0; step < 10; ++step)
            sum += 0.1;
        QVERIFY(passes(*findByName(testKinds(), u">="), sum, 1.0));
        QVERIFY(passes(*findByName(testKinds(), u"<"), 1e15 - 1, 1e15));
    }

    void aComponentThatHoldsItselfIsRefused()
    {
        QCOMPARE(
            readAll({{"a.pirouette", holding("b.pirouette", 1)}, {"b.pirouette", holding("./a.pirouette", 1)}}).error,
            "the component \"a.pirouette\": holds itself: a.pirouette → b.pirouette → a.pirouette");
        QVERIFY(readAll({{"a.pirouette", holding("again/a.pirouette", 2)}}).error.contains("holds itself"));
    }

    void componentsThatMultiplyAreRefusedInLittleMemory()
    {
        const pirouette::test::MemoryCap cap(100);
        QList<std::pair<QString, QByteArray>> files;
        for (int level = 0; level < 30; ++level)
            files.append(
                {QString::number(level) + ".pirouette", holding(QByteArray::number(level + 1) + ".pirouette", 1000)});
        QVERIFY(readAll(files).error.contains("at most 6 components inside one another"));
        QVERIFY(readAll(files.first(4)).error.contains("at most 10000 components"));
        const QByteArray texts = QByteArrayList(101, "{'type': 'text'}").join(',');
        QVERIFY(readAll({files.first(), {"1.pirouette", fileOf("'items': [" + texts + ']')}})
                    .error.contains("100000 items"));
        const QByteArray entries = QByteArrayList(1001, "1").join(',');
        QVERIFY(readAll({files.first(),
                         {"1.pirouette", fileOf("'items': [{'type': 'wheel', 'entries': [" + entries + "]}]")}})
                    .error.contains("at most 1000000 keys"));
    }

    void aComponentsFaultsAreWarnedOfOnce()
    {
        QCOMPARE(readAll({{"a.pirouette", holding("gone.pirouette", 3)}}).warnings.size(), 1);
        const ComponentReading reading =
            readAll({{"a.pirouette", holding("b.pirouette", 1, ", 'name': 'it', 'variables': {'m': 1, 'on': 1}")},
                     {"b.pirouette", withParts("'items': []")}});
        QCOMPARE(reading.warnings, (QStringList{R"(the item "it": the component "b.pirouette" has no variable "m")",
                                                R"(the item "it": the variable "on" must be true or false)"}));
    }
};

PIROUETTE_TEST(InteractionFileTest)
#include "tst_interaction_file.moc"
