#include "engine/container_stories.h"
#include "support/qml_stage.h"
#include "support/stepped_driver.h"
#include "support/test_registry.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

namespace {

constexpr int storyTick = 20;
constexpr int storyLength = 520;

/// Tells a story with one type of animation, and returns all that could be seen and heard. Both clocks tick, unless
/// `withQtClock` is false.
QStringList tell(const Container &container, const Script &script, const char *type, bool withQtClock)
{
    SteppedDriver driver;
    driver.install();
    QQuickWindow window;
    // Qt's timer loses a tick as it sets off, and with only pauses running it would go by the wall clock.
    const QmlStage pacer("NumberAnimation on x { to: 1; loops: Animation.Infinite }");
    for (int tick = 0; tick < 3; ++tick) {
        QCoreApplication::processEvents();
        driver.tick(100);
    }
    const QmlStage stage(QByteArray(R"(
        property var log: []
        property bool alive: true
        function note(what) { log.push(what) }
        function kill(object) { alive = false; object.destroy() }
        function spy(animation, name) {
            // A group that is being destroyed still says that it has finished.
            const heard = log
            for (const signal of ["started", "stopped", "finished", "runningChanged", "pausedChanged"])
                animation[signal].connect(() => heard.push(name + " " + signal))
        }
        function look(values) {
            note(JSON.stringify(values, (key, value) => typeof value === "number" ? +(value + 1e-4 / 3).toFixed(3) : value))
        }
        Rectangle { id: box }
        )") + QByteArray(container.body).replace("ANIM", type),
                         Engine::Mode::Manual, "import QtQuick.Controls.Basic;");
    auto *root = qobject_cast<QQuickItem *>(stage.root.get());
    root->setParentItem(window.contentItem());
    for (QObject *child : root->findChildren<QObject *>())
        QQmlEngine::setObjectOwnership(child, QQmlEngine::JavaScriptOwnership);
    const auto settle = [root] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (QQuickItem *item : root->childItems())
            item->ensurePolished();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    };
    for (int time = 0; time <= storyLength; time += storyTick) {
        if (script.contains(time))
            stage.eval(QString::fromUtf8(script.at(time)));
        settle();
        stage.eval(QStringLiteral("note('at %1'); look(%2)").arg(time).arg(QLatin1String(container.watch)));
        if (withQtClock)
            driver.tick(storyTick);
        stage.advance(storyTick);
    }
    return stage.eval(QStringLiteral("log.join('\\n')")).toString().split(u'\n');
}

} // namespace

/// Qt's NumberAnimation on Qt's clock is the reference for CurveAnimation on Pirouette's.
class ContainersTest : public QObject
{
    Q_OBJECT

private slots:
    void aCurveAnimationDoesWhatANumberAnimationDoes_data()
    {
        QTest::addColumn<int>("container");
        QTest::addColumn<int>("story");
        m_containers = plainContainers();
        std::ranges::move(viewContainers(), std::back_inserter(m_containers));
        for (int i = 0; i < std::ssize(m_containers); ++i) {
            for (int k = 0; k < std::ssize(m_containers[i].stories); ++k)
                QTest::addRow("%s, %s", m_containers[i].name, m_containers[i].stories[k].first) << i << k;
        }
    }

    void aCurveAnimationDoesWhatANumberAnimationDoes()
    {
        QFETCH(int, container);
        QFETCH(int, story);
        QTest::failOnWarning(QRegularExpression(QStringLiteral("\\.qml")));
        const Container &chosen = m_containers[container];
        const Script &script = chosen.stories[story].second;
        const QStringList expected = tell(chosen, script, "NumberAnimation", true);
        QVERIFY2(QSet(expected.begin(), expected.end()).size() > storyLength / storyTick + 2, "Nothing has moved.");
        // If Qt's timer still moved the tree too, it would run twice as fast.
        compareLogs(tell(chosen, script, "CurveAnimation", true), expected);
        if (!QTest::currentTestFailed() && qstrcmp(chosen.name, "AnimationController") != 0)
            compareLogs(tell(chosen, script, "CurveAnimation", false), expected);
    }

private:
    static void compareLogs(const QStringList &actual, const QStringList &expected)
    {
        const qsizetype same = std::ranges::mismatch(actual, expected).in1 - actual.begin();
        const auto around = [same](const QStringList &log) {
            return log.mid(std::max<qsizetype>(0, same - 2), 6).join(u' ');
        };
        QCOMPARE(around(actual), around(expected));
    }

    std::vector<Container> m_containers;
};

PIROUETTE_TEST(ContainersTest)
#include "tst_containers.moc"
