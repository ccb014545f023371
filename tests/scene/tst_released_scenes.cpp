#include "format/scene_file.h"
#include "support/qml_stage.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QMetaProperty>
#include <QQmlContext>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

namespace {

QString releasedFile(const QString &name)
{
    return PIROUETTE_SOURCE_DIR "/tests/format/samples/" + name;
}

/// One Item, `subject`, in a window and a QML engine of its own.
struct ReleasedScreen {
    explicit ReleasedScreen(const QString &body) : stage(body.toUtf8())
    {
        subject = stage.eval("subject").value<QQuickItem *>();
        window.resize(subject->size().toSize());
        qobject_cast<QQuickItem *>(stage.root.get())->setParentItem(window.contentItem());
    }

    QQuickWindow window;
    test::QmlStage stage;
    QQuickItem *subject = nullptr;
};

QString showingExport(const QString &name)
{
    return "readonly property Item subject: loader.item; Loader { id: loader; source: '" +
           QUrl::fromLocalFile(releasedFile(name)).toString() + "' }";
}

/// A released export beside a scene file in MotionScene. Their parts are paired by name, as an application finds them.
class ReleasedPair
{
public:
    struct Part {
        QString name;
        QObject *exported = nullptr;
        QObject *shown = nullptr;
    };

    ReleasedPair(const QString &exportName, const QString &scenePath)
        : m_exported(showingExport(exportName)),
          m_shown("MotionScene { id: subject; source: '" + QUrl::fromLocalFile(scenePath).toString() + "' }")
    {
        const QQmlContext *file = qmlContext(m_exported.subject->childItems().first());
        for (QObject *object : m_exported.subject->findChildren<QObject *>()) {
            const QString id = file->nameForObject(object);
            if (!id.isEmpty() && object->inherits("pirouette::TimelineDirector"))
                timelines.append(pairUp("timeline", object, object->property("name").toString(), id));
            else if (!id.isEmpty() && object->inherits("QQuickItem"))
                items.append(pairUp("item", object, object->objectName(), id));
        }
        for (const Part &item : std::as_const(items)) {
            for (const QObject *side : {item.exported, item.shown}) {
                if (auto *wheel = side ? side->property("wheel").value<QObject *>() : nullptr)
                    wheel->setProperty("seed", 7);
            }
        }
    }

    /// Runs JavaScript on both sides, with the part as `part`.
    void call(const Part &part, const QString &code)
    {
        m_exported.stage.qml.globalObject().setProperty("part", m_exported.stage.qml.toScriptValue(part.exported));
        m_shown.stage.qml.globalObject().setProperty("part", m_shown.stage.qml.toScriptValue(part.shown));
        run(code);
    }

    void run(const QString &code) const
    {
        m_exported.stage.eval(code);
        m_shown.stage.eval(code);
    }

    /// The first property that differs, or empty.
    QString valueDifference() const
    {
        for (const Part &item : items) {
            for (const QByteArray &name : comparedProperties(*item.exported)) {
                const QVariant expected = comparable(item.exported->property(name));
                const QVariant actual = comparable(item.shown->property(name));
                const bool same = expected.typeId() == QMetaType::Double
                                      ? actual.isValid() && std::abs(actual.toDouble() - expected.toDouble()) < 1e-4
                                      : actual == expected;
                if (!same)
                    return item.name + '.' + name + " is " + actual.toString() + ", not " + expected.toString();
            }
        }
        return {};
    }

    /// The release rasters drawings at another size, so their edges differ a little. Averages over squares of 8 pixels
    /// pass over that, and not over a part that is missing, misplaced or in another colour.
    QString pictureDifference()
    {
        const QImage exported = m_exported.window.grabWindow();
        const QImage shown = m_shown.window.grabWindow();
        if (exported.isNull() || shown.size() != exported.size())
            return QStringLiteral("the pictures differ in size");
        const QImage expected = exported.scaled(exported.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QImage actual = shown.scaled(expected.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (int y = 0; y < expected.height(); ++y) {
            for (int x = 0; x < expected.width(); ++x) {
                const QRgb a = expected.pixel(x, y);
                const QRgb b = actual.pixel(x, y);
                const int error = std::max(
                    {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
                if (error > 32)
                    return QStringLiteral("the pictures differ by %1 at %2, %3").arg(error).arg(8 * x).arg(8 * y);
            }
        }
        return {};
    }

    /// Lets twelve seconds pass, and returns the first difference.
    QString playOn()
    {
        for (int time = 0; time < 12'000; time += 233) {
            if (const QString difference = valueDifference(); !difference.isEmpty())
                return QString("after %1 ms: ").arg(time) + difference;
            run("MotionEngine.advance(233)");
        }
        return pictureDifference();
    }

    QList<Part> items;
    QList<Part> timelines;

private:
    Part pairUp(const char *finder, QObject *exported, const QString &ownName, const QString &id)
    {
        const QString name = ownName.isEmpty() ? id : ownName;
        m_shown.stage.qml.globalObject().setProperty("wanted", name);
        return {name, exported, m_shown.stage.eval(QString("subject.%1(wanted)").arg(finder)).value<QObject *>()};
    }

    /// An Item's pose, and all that the export's component declares.
    static QByteArrayList comparedProperties(const QObject &item)
    {
        QByteArrayList names{"x", "y", "width", "height", "rotation", "scale", "opacity", "visible", "clip"};
        const QMetaObject *type = item.metaObject();
        for (int i = QQuickItem::staticMetaObject.propertyCount(); i < type->propertyCount(); ++i)
            names.append(type->property(i).name());
        return names;
    }

    /// A wheel stands for its angle, a picture for its file's name, and a list of entries for its JSON.
    static QVariant comparable(const QVariant &value)
    {
        if (const auto *object = value.value<QObject *>())
            return object->property("angle");
        if (value.typeId() == QMetaType::QUrl)
            return value.toUrl().fileName();
        QVariant plain =
            value.metaType() == QMetaType::fromType<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
        if (plain.typeId() == QMetaType::QVariantList)
            return QString::fromUtf8(QJsonDocument::fromVariant(plain).toJson(QJsonDocument::Compact));
        return plain;
    }

    ReleasedScreen m_exported;
    ReleasedScreen m_shown;
};

} // namespace

/// The files of release 0.1.0 keep their meaning. What a scene meant is what that release exported for it.
class ReleasedScenesTest : public QObject
{
    Q_OBJECT

    /// Each scene as it was released, and as it is saved today.
    void addScenes() const
    {
        QTest::addColumn<QString>("exportName");
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("itemCount");
        QTest::addColumn<int>("timelineCount");
        const auto add = [&](const QString &name, const QString &exportName, int items, int timelines) {
            QTest::addRow("%s", qPrintable(name)) << exportName << releasedFile(name) << items << timelines;
            QTest::addRow("%s saved again", qPrintable(name))
                << exportName << m_savedAgain.filePath(name) << items << timelines;
        };
        add("battle.pirouette", "BattleScene.qml", 34, 3);
        add("menu.pirouette", "MenuScene.qml", 25, 3);
        add("prize-wheel.pirouette", "PrizeWheelScene.qml", 15, 4);
        add("version-1.pirouette", "Version1Scene.qml", 7, 1);
    }

    static bool isWhole(const ReleasedPair &pair)
    {
        QFETCH(int, itemCount);
        QFETCH(int, timelineCount);
        return pair.items.size() == itemCount && pair.timelines.size() == timelineCount &&
               std::ranges::all_of(pair.items + pair.timelines, &ReleasedPair::Part::shown);
    }

    QTemporaryDir m_savedAgain;

private slots:
    void initTestCase()
    {
        QVERIFY(QDir(m_savedAgain.path()).mkdir("art"));
        for (const QFileInfo &art : QDir(releasedFile("art")).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(art.filePath(), m_savedAgain.filePath("art/" + art.fileName())));
        for (const QString &name : QDir(releasedFile({})).entryList({"*.pirouette"})) {
            const format::SceneReading reading = format::readScene(test::readFile(releasedFile(name)), name);
            QVERIFY2(reading.scene, qPrintable(reading.error));
            QVERIFY(test::writeFile(m_savedAgain.filePath(name), format::writeScene(reading.scene.value())));
        }
    }

    void init()
    {
        // The sample leaves its key "team" to the application, and the release warned of that too.
        QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths|.*the key \"team\" is missing)"));
    }

    void aButtonOfAnExportSetsOffItsTrigger_data()
    {
        QTest::addColumn<QString>("exportName");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("effect");
        QTest::newRow("battle") << "BattleScene.qml" << "hitSlime" << "attack.running";
        QTest::newRow("menu") << "MenuScene.qml" << "flyToHalo" << "flight.running";
        QTest::newRow("prize-wheel") << "PrizeWheelScene.qml" << "spin" << "prizes.wheel.running";
    }

    void aButtonOfAnExportSetsOffItsTrigger()
    {
        QFETCH(QString, exportName);
        QFETCH(QString, button);
        QFETCH(QString, effect);
        const ReleasedScreen screen(showingExport(exportName));
        screen.stage.advance(60'000);
        QCOMPARE(screen.stage.eval("subject." + effect), false);
        screen.stage.eval("subject." + button + ".clicked()");
        QCOMPARE(screen.stage.eval("subject." + effect), true);
    }

    void anExportRunsItsChainOfTriggers()
    {
        const ReleasedScreen screen(showingExport("Version1Scene.qml"));
        // The timeline waits at its marker on the way out, and again on the way back. Its end spins the wheel.
        for (int pass = 0; pass < 2; ++pass) {
            screen.stage.advance(2000);
            QCOMPARE(screen.stage.number("subject.prizes.wheel.angle"), 0);
            screen.stage.eval("subject.go.clicked()");
        }
        screen.stage.advance(60'000);
        QVERIFY(QStringList({"007", "Tea"}).contains(screen.stage.eval("subject.lastWinner").toString()));
    }

    void eachTimelineShowsWhatTheExportShows_data() { addScenes(); }

    void eachTimelineShowsWhatTheExportShows()
    {
        QFETCH(QString, exportName);
        QFETCH(QString, path);
        ReleasedPair pair(exportName, path);
        QVERIFY(isWhole(pair));
        for (const ReleasedPair::Part &timeline : std::as_const(pair.timelines))
            pair.call(timeline, "part.stop(); part.restore()");
        for (const ReleasedPair::Part &timeline : std::as_const(pair.timelines)) {
            const double duration = timeline.exported->property("duration").toDouble();
            QVERIFY(duration > 0);
            QCOMPARE(timeline.shown->property("duration").toDouble(), duration);
            for (const double share : {0.0, 0.13, 0.37, 0.62, 0.85, 1.0}) {
                pair.call(timeline, QString("part.seek(%1)").arg(share * duration));
                const QString difference = pair.valueDifference() + pair.pictureDifference();
                QVERIFY2(difference.isEmpty(),
                         qPrintable(timeline.name + QString(" at %1 ms: ").arg(share * duration) + difference));
            }
            pair.call(timeline, "part.restore()");
        }
    }

    void theTriggersDoWhatTheExportsDo_data() { addScenes(); }

    void theTriggersDoWhatTheExportsDo()
    {
        QFETCH(QString, exportName);
        QFETCH(QString, path);
        ReleasedPair pair(exportName, path);
        QVERIFY(isWhole(pair));
        QCOMPARE(pair.playOn(), "");
        for (int round = 0; round < 2; ++round) {
            for (const ReleasedPair::Part &item : std::as_const(pair.items)) {
                if (item.exported->metaObject()->indexOfSignal("clicked()") < 0)
                    continue;
                pair.call(item, "part.clicked()");
                const QString difference = pair.playOn();
                QVERIFY2(difference.isEmpty(), qPrintable(item.name + " was clicked, and " + difference));
            }
        }
    }
};

PIROUETTE_TEST(ReleasedScenesTest)
#include "tst_released_scenes.moc"
