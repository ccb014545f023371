#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QSGNode>
#include <QTest>
#include <QThread>

using namespace pirouette;
using test::QmlStage;

/// Marks the item whose place and opacity in the scene graph are recorded.
class FrameSpy : public QQuickItem
{
    Q_OBJECT

public:
    struct Node : QSGNode {
        Node() { present = this; }
        ~Node() override { present = present == this ? nullptr : present; }

        static inline Node *present = nullptr;
    };

    FrameSpy() { setFlag(ItemHasContents); }

private:
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override { return node ? node : new Node; }
};

/// What the scene graph is given, frame by frame, on the real clock. It runs once in each render loop.
class LayoutFramesTest : public QObject
{
    Q_OBJECT

    static constexpr double duration = 600;

    struct Frame {
        double x = 0;
        double opacity = 1;
        /// Of the engine. No value that is shown is for a later time.
        double ms = 0;
        bool onRenderThread = false;
    };

    /// It is never deleted, because Qt's threaded software loop can deadlock in a window's destructor.
    static inline QQuickWindow *window = nullptr;

    /// Empty if the spy is not drawn.
    static std::optional<Frame> frameOfSpy()
    {
        Frame frame{.onRenderThread = QThread::currentThread() != qApp->thread()};
        QPointF corner;
        for (const QSGNode *node = FrameSpy::Node::present; node; node = node->parent()) {
            if (node->type() == QSGNode::TransformNodeType)
                corner = static_cast<const QSGTransformNode *>(node)->matrix().map(corner);
            else if (node->type() == QSGNode::OpacityNodeType)
                frame.opacity *= static_cast<const QSGOpacityNode *>(node)->opacity();
            frame.x = corner.x();
            if (!node->parent() && node->type() == QSGNode::RootNodeType && frame.opacity > 0)
                return frame;
        }
        return std::nullopt;
    }

    /// Shows `body`, runs `change`, and gives the frames from then until all is still.
    static std::vector<Frame> film(QString body, const QString &change)
    {
        body.replace("SLOW", QStringLiteral("duration: %1; curve: 'linear'").arg(duration));
        QQmlEngine qml;
        const auto engine = Engine::of(qml);
        QQmlComponent component(&qml);
        component.setData("import QtQuick; import QtQuick.Layouts; import Pirouette; import Spies\n"
                          "Item { id: root; width: 400; height: 100; property bool open\n" +
                              body.toUtf8() + "}",
                          {});
        std::vector<Frame> frames;
        std::atomic<int> count = 0;
        Nanos begin = 0;
        const std::unique_ptr<QQuickItem> root(qobject_cast<QQuickItem *>(component.create()));
        if (!root)
            qFatal("%s", qPrintable(component.errorString()));
        root->setParentItem(window->contentItem());
        // The main thread waits while the scene graph synchronises.
        connect(
            window, &QQuickWindow::afterSynchronizing, root.get(),
            [&] {
                if (std::optional<Frame> frame = frameOfSpy()) {
                    frame->ms = toMs(engine->now() - begin);
                    frames.push_back(*frame);
                }
                ++count;
            },
            Qt::DirectConnection);
        const auto settles = [&] {
            const auto stillAfterFrame = [&] {
                const int before = count;
                window->update();
                return QTest::qWaitFor([&] { return count > before && engine->activeCount() == 0; }, 60'000);
            };
            // The second frame shows the values that the last step wrote.
            const bool hasEnded = stillAfterFrame();
            return hasEnded && stillAfterFrame();
        };
        if (!change.isEmpty()) {
            if (!settles())
                return {};
            frames.clear();
            begin = engine->now();
            QQmlExpression(qmlContext(root.get()), root.get(), change).evaluate();
        }
        return settles() ? frames : std::vector<Frame>();
    }

    /// What is wrong with the frames as a straight way from `from` to `to`; empty if nothing.
    static QString faultOf(const std::vector<Frame> &frames, double Frame::*value, double from, double to)
    {
        constexpr double slack = 1e-3;
        double reached = 0;
        bool wasOnItsWay = false;
        for (const Frame &frame : frames) {
            const double progress = (frame.*value - from) / (to - from);
            if (progress > frame.ms / duration + slack || progress < reached - slack)
                return QStringLiteral("a jump to %1 at %2 ms").arg(frame.*value).arg(frame.ms);
            reached = progress;
            wasOnItsWay = wasOnItsWay || (progress > slack && progress < 1 - slack);
        }
        return wasOnItsWay && std::abs(reached - 1) < slack ? QString() : QStringLiteral("no way to the end");
    }

    static QString anchored(const char *settings)
    {
        return QStringLiteral("Item { id: frame; width: 100; Item { anchors.right: parent.right; FrameSpy {} "
                              "LayoutMotion { SLOW; %1 } } }")
            .arg(QLatin1String(settings));
    }

private slots:
    void initTestCase()
    {
        qmlRegisterType<FrameSpy>("Spies", 1, 0, "FrameSpy");
        window = new QQuickWindow;
        window->resize(400, 100);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window));
    }

    /// The application ends the render thread safely only once that has gone to sleep.
    void cleanupTestCase()
    {
        window->hide();
        QTest::qWait(500);
    }

    void theRenderLoopIsTheOneThatWasAskedFor()
    {
        const auto frames = film("FrameSpy {}", {});
        QVERIFY(!frames.empty());
        QCOMPARE(frames.back().onRenderThread, qgetenv("QSG_RENDER_LOOP") == "threaded");
    }

    void aJumpIsNoticed()
    {
        const auto frames = film(anchored("enabled: false"), "frame.width = 300");
        QCOMPARE(faultOf(frames, &Frame::x, 100, 300), "a jump to 300 at 0 ms");
    }

    void noFrameShowsTheJump_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        const QString gap = "Item { id: gap; implicitWidth: 100; implicitHeight: 20 } ";
        const QString card =
            "Item { id: card; implicitWidth: 20; implicitHeight: 20; FrameSpy {} LayoutMotion { SLOW } } ";
        const QString dealt = "Item { id: deck; x: 300; width: 20; height: 20 } Flow { " + gap +
                              "Repeater { id: hand; model: %1; Item { width: 20; height: 20; FrameSpy {} "
                              "LayoutMotion { SLOW; enterFrom: deck } } } }";
        QTest::newRow("anchors") << anchored("") << "frame.width = 300" << 100 << 300;
        QTest::newRow("Flow") << "Flow { " + gap + card + "}" << "gap.visible = false" << 100 << 0;
        QTest::newRow("nested Layouts") << "ColumnLayout { RowLayout { spacing: 0; " + gap + card + "} }"
                                        << "gap.implicitWidth = 250" << 100 << 250;
        QTest::newRow("into a centred Row")
            << card + "Row { id: row; anchors.centerIn: parent; " + gap + "}" << "card.parent = row" << 0 << 240;
        QTest::newRow("enterFrom") << dealt.arg(0) << "hand.model = 1" << 300 << 100;
        QTest::newRow("enterFrom in a new scene") << dealt.arg(1) << "" << 300 << 100;
    }

    void noFrameShowsTheJump()
    {
        QFETCH(QString, body);
        QFETCH(QString, change);
        QFETCH(int, from);
        QFETCH(int, to);
        QCOMPARE(faultOf(film(body, change), &Frame::x, from, to), QString());
    }

    void anItemThatBecomesVisibleIsInItsPlaceInEveryFrame()
    {
        const auto frames =
            film("Row { Item { width: 100; height: 20 } Item { width: 20; height: 20; visible: root.open; "
                 "FrameSpy {} LayoutMotion { SLOW } } }",
                 "open = true");
        QVERIFY(!frames.empty());
        for (const Frame &frame : frames)
            QCOMPARE(frame.x, 100);
    }

    void noFrameFlashesBeforeAnEntrance_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("change");
        const QString presence = "MotionPresence { id: presence; SLOW; hiddenOffset: Qt.point(80, 0); %1 }";
        QTest::newRow("Loader") << "Loader { active: presence.present; sourceComponent: FrameSpy {} " +
                                       presence.arg("shown: root.open") + "}"
                                << "open = true";
        QTest::newRow("appear") << "FrameSpy { " + presence.arg("appear: true") + "}" << "";
    }

    void noFrameFlashesBeforeAnEntrance()
    {
        QFETCH(QString, body);
        QFETCH(QString, change);
        const auto frames = film(body, change);
        QCOMPARE(faultOf(frames, &Frame::opacity, 0, 1), QString());
        QCOMPARE(faultOf(frames, &Frame::x, 80, 0), QString());
    }
};

PIROUETTE_TEST(LayoutFramesTest)
#include "tst_layout_frames.moc"
