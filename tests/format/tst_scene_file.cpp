#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "support/random_scene.h"
#include "support/test_registry.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace pirouette;
using namespace pirouette::format;

class SceneFileTest : public QObject
{
    Q_OBJECT

    /// Never edit these files: they stand for the scenes that users have saved.
    const QString samples = PIROUETTE_SOURCE_DIR "/tests/format/samples/";
    const QString frozen = samples + "version-1.pirouette";

    static QByteArray bytesOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void readsTheFrozenSampleOfVersion1()
    {
        const SceneReading reading = readSceneFile(frozen);
        QVERIFY2(reading.scene, qPrintable(reading.error));
        const Scene &scene = *reading.scene;
        QCOMPARE(scene.size, QSizeF(640, 360));
        QCOMPARE(scene.items.size(), 7);
        QCOMPARE(scene.items[0].name, QString("The \"card\" 卡片"));
        QCOMPARE(scene.items[1].parent, "card");
        QCOMPARE(scene.items[1].name, "face");
        QCOMPARE(propertyValue(scene.items[1], "color"), QColor(255, 136, 0, 128));
        QCOMPARE(propertyValue(scene.items[1], "width"), 160.0);
        QCOMPARE(scene.items[3].parent, "");
        QCOMPARE(scene.items[5].entries[0], QVariantMap({{"label", "007"}}));
        QCOMPARE(scene.items[5].entries[1].value("stock"), 3);

        const Timeline &deal = scene.timelines[0];
        QCOMPARE(deal.loops, 2);
        QCOMPARE(deal.tracks[0].target, Operand({"actor", "card"}));
        QCOMPARE(deal.tracks[0].clips[0].curve.easing(0.5), 0.875);
        QCOMPARE(deal.tracks[0].clips[0].toOffset, QVector3D(-0.1F, 20, 0));
        QCOMPARE(deal.tracks[0].clips[1].duration, 250);
        QCOMPARE(deal.tracks[0].clips[1].to.value, QVariantMap({{"x", 10.0}, {"rotation", 720.0}}));
        QCOMPARE(deal.tracks[1].kind, Track::Kind::Property);
        QCOMPARE(deal.tracks[1].keys[1].value, Operand({"team", "", QColor(Qt::blue)}));
        QCOMPARE(deal.markers[0].payload.toMap().value("damage"), 12);
        QCOMPARE(scene.triggers[4].event, "markerReached");
        QCOMPARE(scene.triggers[4].action, "showWinner");
        QCOMPARE(reading.warnings,
                 QStringList{frozen + ": items[0].items[1].note: unknown field: it is kept, but does nothing"});
    }

    void writesTheFrozenSampleByteForByte()
    {
        const QString newest = samples + "version-2.pirouette";
        QCOMPARE(writeScene(*readSceneFile(newest).scene), bytesOf(newest).replace("\r", ""));
    }

    /// So that no field can be renamed or dropped unnoticed.
    void theFrozenSampleHasEveryKindOfItemAndEveryField()
    {
        QSet<QString> kinds;
        QVariantMap fields;
        const Scene scene = readSceneFile(samples + "version-2.pirouette").scene.value();
        for (const Item &item : scene.items) {
            kinds.insert(item.kind);
            fields.insert(item.properties);
        }
        for (const ItemKind &kind : itemKinds()) {
            if (kind.since > 2)
                continue;
            QVERIFY2(kinds.contains(kind.name), qPrintable(kind.name));
            for (const Field &field : kind.fields)
                QVERIFY2(field.since > 2 || fields.contains(field.name), qPrintable(kind.name + u'.' + field.name));
        }
    }

    void savingVersion1ChangesOnlyTheVersionAndStatesEachTracksType()
    {
        const QString expected =
            QString::fromUtf8(bytesOf(frozen)).remove('\r').replace("\"version\": 1", "\"version\": 2");
        const QString saved = QString::fromUtf8(writeScene(*readSceneFile(frozen).scene));
        const QRegularExpression type(R"re("type": "(transform|property)",\n *)re");
        QCOMPARE(QString(saved).remove(type), expected);
        QCOMPARE(saved.count(type), expected.count(QRegularExpression(R"re("(clips|keys)": \[)re")));
        QVERIFY(readScene(saved.toUtf8(), {}).scene == readSceneFile(frozen).scene);
    }

    /// In version 1 a track's `type` was an unknown field, which anyone could use.
    void aFieldThatVersion2GaveAMeaningKeepsItsValueUnderAnotherName()
    {
        const SceneReading old = readScene(R"({ "version": 1, "timelines": [{ "tracks": [
            { "targetKey": "a", "type": "mine", "property": "x", "keys": [{ "value": 1 }] }] }] })",
                                           {});
        QVERIFY2(old.scene, qPrintable(old.error));
        const SceneReading saved = readScene(writeScene(*old.scene), {});
        QVERIFY2(saved.scene, qPrintable(saved.error));
        QCOMPARE(saved.scene->timelines[0].tracks[0].kind, Track::Kind::Property);
        QCOMPARE(saved.scene->timelines[0].tracks[0].unknown, QJsonObject({{"v1:type", "mine"}}));
    }

    void anEllipseNeedsVersion2()
    {
        const QByteArray rest = R"(, "items": [{ "type": "ellipse", "trimEnd": 0.5 }] })";
        QCOMPARE(propertyValue(readScene("{ \"version\": 2" + rest, {}).scene.value().items[0], "trimEnd"), 0.5);
        const QString error = readScene("{ \"version\": 1" + rest, {}).error;
        QVERIFY2(error.endsWith(R"(items[0].type: "ellipse" needs "version": 2)"), qPrintable(error));
    }

    void aPropertyIsLookedUpInItsOwnKind()
    {
        const auto errorOf = [](const QByteArray &target) {
            return readScene(
                       R"({ "version": 2, "items": [{ "id": "group", "type": "group" }], "timelines": [{ "tracks": [
                { )" + target +
                           R"(, "property": "clip", "keys": [{ "value": 3 }] }] }] })",
                       {})
                .error;
        };
        QCOMPARE(errorOf(R"("targetKey": "gun")"), "");
        QVERIFY(errorOf(R"("target": "group")").contains("true or false"));
    }

    void readingAWrittenSceneGivesTheSameScene()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            const Scene scene = test::RandomScene(seed).make();
            const QByteArray bytes = writeScene(scene);
            const SceneReading reading = readScene(bytes, QString::number(seed));
            QVERIFY2(reading.scene, qPrintable(reading.error));
            QVERIFY2(*reading.scene == scene, bytes.constData());
            QCOMPARE(writeScene(*reading.scene), bytes);
        }
    }

    void keepsAByteOrderMarkInsideText()
    {
        const QString pasted = QChar(QChar::ByteOrderMark) + QString("name");
        const Scene scene{.items = {{.id = "a", .name = pasted, .unknown = {{pasted, pasted}}}}};
        QVERIFY(readScene(writeScene(scene), {}).scene == scene);
    }

    void oneEditChangesOneLine()
    {
        Scene scene = *readSceneFile(frozen).scene;
        const QByteArray before = writeScene(scene);
        setPropertyValue(scene.items[0], "y", 31);
        QCOMPARE(writeScene(scene), QByteArray(before).replace("\"y\": 30.5", "\"y\": 31"));
    }

    void namesStandInForMissingIds()
    {
        const SceneReading reading = readScene(R"({ "version": 1,
            "items": [{ "type": "group", "items": [{ "name": "box", "type": "text" }, { "name": "box", "type": "text" }] },
                      { "id": "_1", "type": "locator" }],
            "timelines": [{ "name": "in", "tracks": [{ "target": "box", "clips": [{}] }] }],
            "triggers": [{ "event": "sceneStarted", "action": "startTimeline", "target": "in" }] })",
                                               {});
        QVERIFY2(reading.scene, qPrintable(reading.error));
        QCOMPARE(reading.scene->items[1].id, "box");
        QCOMPARE(reading.scene->items[2].parent, reading.scene->items[0].id);
        QVERIFY(!reading.scene->timelines[0].tracks[0].clips[0].id.isEmpty());
        QVERIFY(readScene(writeScene(*reading.scene), {}).scene == reading.scene);
    }

    void readsTheSameHoweverItWasSaved()
    {
        const QString text = QString::fromUtf8(bytesOf(frozen));
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
                QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
                QVERIFY(readScene(encode(QString(text).replace("\n", lineEnd)), {}).scene ==
                        readSceneFile(frozen).scene);
            }
        }
    }

    void loadingResolvesAssetsAgainstTheFile()
    {
        const Scene scene = *loadScene(QUrl::fromLocalFile(frozen)).scene;
        QCOMPARE(QUrl(scene.items[3].properties.value("source").toString()).toLocalFile(),
                 PIROUETTE_SOURCE_DIR "/tests/format/samples/art/logo #1.svg");
        QCOMPARE(resolveAsset("..\\art\\50%.png", QUrl("qrc:/a/b/s.pirouette")), QUrl("qrc:/a/art/50%25.png"));
        QCOMPARE(resolveAsset(":/x.png", QUrl("file:///s.pirouette")), QUrl("qrc:/x.png"));
        QVERIFY(loadScene(QUrl("https://example.invalid/s.pirouette")).error.contains("must be a local file"));
    }

    void savesWhatCanBeReadBack()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.pirouette");
        Scene scene = *readSceneFile(frozen).scene;
        QString error;
        QVERIFY(saveSceneFile(scene, path, &error));
        const QByteArray saved = bytesOf(path);
        QCOMPARE(saved, writeScene(scene));

        scene.timelines[0].tracks[0].clips[0].start = qQNaN();
        QVERIFY(!saveSceneFile(scene, path, &error));
        QVERIFY2(error.startsWith(path + ": not saved: timelines[0].tracks[0].clips[0].start"), qPrintable(error));
        QCOMPARE(bytesOf(path), saved);
    }

    void aWriteThatFailsHalfwayLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.pirouette");
        const Scene larger = *readSceneFile(frozen).scene;
        QVERIFY(saveSceneFile({}, path, nullptr));

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const bool saved = saveSceneFile(larger, path, nullptr);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY(!saved);
        QVERIFY(readSceneFile(path).scene == Scene());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"scene.pirouette"});
#else
        QSKIP("needs a limit on the size of files");
#endif
    }

    void theManualsScenesReadWithoutAWarning()
    {
        const QString page = QString::fromUtf8(bytesOf(PIROUETTE_SOURCE_DIR "/docs/scene-format.md"));
        const QStringList blocks = page.split("```json").mid(1);
        QVERIFY(page.contains(QString::fromUtf8(bytesOf(PIROUETTE_SOURCE_DIR "/docs/greeting.pirouette"))));
        for (const QString &block : blocks) {
            const SceneReading reading = readScene(block.section("```", 0, 0).toUtf8(), {});
            QCOMPARE(reading.error + reading.warnings.join('\n'), "");
        }
    }

    /// A file leaves defaults out, so another default or a narrower range would change what released files mean.
    void eachPropertyOfVersion1HasItsReleasedRangeAndDefault()
    {
        const QJsonValue parts = QJsonDocument::fromJson(bytesOf(samples + "version-1.schema.json"))["$defs"];
        const QStringList kinds = parts["item"]["properties"]["type"]["enum"].toVariant().toStringList();
        QCOMPARE(kinds.size(), 7);
        for (const QString &kind : kinds) {
            QJsonObject rules = parts["item"]["properties"].toObject();
            const QJsonObject own = parts[kind]["properties"].toObject();
            for (auto rule = own.begin(); rule != own.end(); ++rule)
                rules.insert(rule.key(), rule.value());
            for (const Field &property : findByName(itemKinds(), kind)->fields) {
                if (property.since > 1)
                    continue;
                const QJsonValue rule = rules.take(property.name);
                QVERIFY2(acceptValue(property, rule["default"].toVariant()) == property.defaultValue,
                         qPrintable(kind + '.' + property.name));
                QCOMPARE(rule["minimum"].toDouble(property.minimum), property.minimum);
                QCOMPARE(rule["maximum"].toDouble(property.maximum), property.maximum);
                for (const QVariant &choice : rule["enum"].toVariant().toList())
                    QVERIFY(acceptValue(property, choice));
            }
            rules.remove("items");
            rules.remove("entries");
            QCOMPARE(rules.keys(), QStringList({"id", "locked", "name", "type"}));
        }
    }
};

PIROUETTE_TEST(SceneFileTest)
#include "tst_scene_file.moc"
