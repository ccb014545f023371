#include "engine/properties/value_kind.h"
#include "exported_pair.h"
#include "format/interaction_links.h"
#include "format/scene_file.h"
#include "pointer_stage.h"
#include "scene/inner_scene.h"
#include "scene/logic/motion_machine.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

using namespace pirouette;

/// Random events at random moments of each template.
class InteractionLawsTest : public QObject
{
    Q_OBJECT

    /// A number, or a channel of a colour, that a state drives.
    struct Driven {
        QString label;
        std::function<double()> read;
        /// Between the furthest two of its rest value and its keys.
        double range;
    };

    std::mt19937 m_random;

    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    static double channelOf(const QVariant &value, int channel)
    {
        const auto color = value.value<QColor>();
        return value.typeId() == QMetaType::QColor
                   ? std::array{color.redF(), color.greenF(), color.blueF(), color.alphaF()}.at(channel)
                   : value.toDouble();
    }

    static QList<Driven> drivenIn(const MotionScene &scene)
    {
        QMap<std::pair<QString, QString>, QVariantList> values;
        for (const format::Machine &machine : scene.scene().machines) {
            for (const format::Timeline &timeline : scene.scene().timelines) {
                if (std::ranges::count(machine.states, timeline.id, &format::State::timeline) == 0)
                    continue;
                for (const format::Track &track : timeline.tracks) {
                    for (const format::Key &key : track.keys)
                        values[{track.target.item, track.property}].append(key.value.value);
                }
            }
        }
        QList<Driven> driven;
        for (auto each = values.begin(); each != values.end(); ++each) {
            const QString id = each.key().first;
            const QString property = each.key().second;
            const QVariant rest =
                format::propertyValue(*std::ranges::find(scene.scene().items, id, &format::Item::id), property);
            const int channels = rest.typeId() == QMetaType::QColor ? 4 : rest.typeId() == QMetaType::Double ? 1 : 0;
            for (int channel = 0; channel < channels; ++channel) {
                QList<double> ends{channelOf(rest, channel)};
                for (const QVariant &value : std::as_const(*each))
                    ends.append(channelOf(value, channel));
                // Colours mix with their alpha, so one channel's ends do not bound its way.
                const double range = channels == 4 ? 1 : std::ranges::max(ends) - std::ranges::min(ends);
                const QQuickItem *item = scene.itemById(id);
                driven.append(Driven{
                    QString(id + u'.' + property),
                    [item, property, channel] { return channelOf(item->property(property.toLatin1()), channel); },
                    range});
            }
        }
        return driven;
    }

    /// Counts each "ping" that is received, and sends one as any state is entered. A wheel's rarest entry comes
    /// often.
    static format::Scene withCounter(format::Scene scene)
    {
        for (format::Item &item : scene.items) {
            for (QVariantMap &entry : item.entries)
                entry["odds"] = entry.value("odds", 1).toDouble() < 1 ? 10 : 1;
        }
        scene.variables.append(format::Variable{.id = "pings", .name = "pings"});
        scene.triggers.append({.id = "counter",
                               .event = "received",
                               .action = "addVariable",
                               .target = "pings",
                               .name = "ping",
                               .value = 1.0});
        for (const format::Machine &machine : std::as_const(scene.machines)) {
            for (const format::State &state : machine.states)
                scene.triggers.append({.id = "ping " + state.id,
                                       .event = "stateEntered",
                                       .source = state.id,
                                       .action = "send",
                                       .value = "ping"});
        }
        return scene;
    }

    /// The first that differs between the components of the two, or empty.
    static QString innerDifference(const test::ExportedPair &pair)
    {
        for (const format::Item &item : pair.scene.items) {
            const auto *shown =
                pair.live.scene.itemById(item.id)->findChild<InnerScene *>({}, Qt::FindDirectChildrenOnly);
            const QList<Driven> ours = shown ? drivenIn(*shown) : QList<Driven>();
            const QList<Driven> theirs = shown ? drivenIn(*pair.part(item.id)->findChild<InnerScene *>()) : ours;
            for (qsizetype i = 0; i < ours.size(); ++i) {
                if (std::abs(ours.at(i).read() - theirs.at(i).read()) > 1e-4)
                    return item.id + u' ' + ours.at(i).label;
            }
        }
        return {};
    }

private slots:
    void nothingJumpsNoEventIsLostAndTheExportAgrees_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &name : QDir(":/templates").entryList({"*.pirouette"})) {
            if (!format::readSceneFile(":/templates/" + name).scene.value().machines.isEmpty())
                QTest::newRow(qPrintable(name)) << ":/templates/" + name;
        }
    }

    void nothingJumpsNoEventIsLostAndTheExportAgrees()
    {
        QFETCH(QString, path);
        QTest::failOnWarning(QRegularExpression(".*"));
        m_random.seed(qEnvironmentVariableIntValue("PIROUETTE_SEED") + 15);
        test::ExportedPair pair(withCounter(format::readSceneFile(path).scene.value()), format::urlOfFile(path));
        QCOMPARE(pair.error, "");
        MotionScene &scene = pair.live.scene;
        std::array<test::PointerStage, 2> stages{test::PointerStage(scene),
                                                 test::PointerStage(*static_cast<QQuickItem *>(pair.exported.get()))};
        QList<Driven> driven = drivenIn(scene);
        for (const InnerScene *inner : scene.findChildren<InnerScene *>())
            driven += drivenIn(*inner);
        QVERIFY(!driven.isEmpty());

        int pings = 0;
        int entries = 0;
        for (const format::Machine &machine : std::as_const(pair.scene.machines)) {
            for (const MotionState *state : scene.machineById(machine.id)->states())
                connect(state, &MotionState::entered, &scene, [&] { ++entries; });
        }
        const auto send = [&](const QString &name) {
            pings += name == u"ping" ? 1 : 0;
            scene.send(name);
            QMetaObject::invokeMethod(pair.exported.get(), "send", Q_ARG(QString, name));
        };
        QStringList aims;
        format::forEachCondition(pair.scene, [&](const format::Condition &each) { aims.append(each.source); });
        for (const format::Trigger &trigger : std::as_const(pair.scene.triggers))
            aims << trigger.source << trigger.target;
        for (const format::Machine &machine : std::as_const(pair.scene.machines))
            std::ranges::transform(machine.transitions, std::back_inserter(aims), &format::Transition::source);
        aims.removeIf([&](const QString &id) { return !scene.itemById(id) || scene.wheelById(id); });
        aims.removeDuplicates();
        const QStringList names = format::receivedNames(pair.scene);

        const auto happen = [&] {
            const QQuickItem *aim = scene.itemById(aims.at(below(aims.size())));
            const QPointF point = aim->mapToScene(QRectF({}, aim->size()).center());
            const int dice = below(10);
            const Qt::Key key = below(2) ? Qt::Key_Escape : Qt::Key_Return;
            if (dice == 0)
                return send(names.at(below(names.size())));
            for (test::PointerStage &stage : stages)
                dice == 1   ? stage.press(key)
                : dice == 2 ? stage.move(point)
                : dice == 3 ? stage.move({-5, -5})
                            : stage.click(point);
        };
        // The quickest blend takes 60 ms, and no curve is more than five times as steep as a line.
        const auto checkStep = [&](const std::function<void()> &step, double ms) {
            QList<double> before;
            std::ranges::transform(driven, std::back_inserter(before), [](const Driven &each) { return each.read(); });
            step();
            for (qsizetype i = 0; i < driven.size(); ++i)
                QVERIFY2(std::abs(driven.at(i).read() - before.at(i)) <= driven.at(i).range * (5 * ms / 60 + 1e-3),
                         qPrintable(driven.at(i).label));
        };
        // Its components begin too.
        pair.live.advance(0);
        send("ping");
        for (int turn = 0; turn < 200 && !QTest::currentTestFailed(); ++turn) {
            checkStep(happen, 0);
            send("ping");
            for (int step = 0; step < 4; ++step)
                checkStep([&] { pair.live.advance(1); }, 1);
            QCOMPARE(pair.difference() + innerDifference(pair), "");
            pair.live.advance(std::array{3, 40, 130, 700, 4000}.at(below(5)) * (below(100) + 50) / 100.0);
            QCOMPARE(scene.variables()->value("pings").toInt(), pings + entries);
            QCOMPARE(pair.exported->property("variables").value<QObject *>()->property("pings").toInt(),
                     pings + entries);
        }
        QVERIFY2(entries > pair.scene.machines.size() + 1, qPrintable(QString::number(entries)));
    }
};

PIROUETTE_TEST(InteractionLawsTest)
#include "tst_interaction_laws.moc"
