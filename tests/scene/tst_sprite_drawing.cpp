#include "support/qml_stage.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"

#include <QQuickItem>
#include <QQuickItemGrabResult>
#include <QQuickRenderControl>
#include <QQuickWindow>
#include <QScreen>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

/// These hold for both renderers. Most use a sprite that stands still: a square, red on the left and blue on the right.
class SpriteDrawingTest : public QObject
{
    Q_OBJECT

    struct Shown : QmlStage {
        explicit Shown(const QByteArray &body, QQuickRenderControl *control = nullptr)
            : QmlStage(body),
              window(control ? std::make_unique<QQuickWindow>(control) : std::make_unique<QQuickWindow>())
        {
            window->setColor(Qt::black);
            window->resize(200, 200);
            item()->setSize({200, 200});
            item()->setParentItem(window->contentItem());
            if (!control) {
                window->show();
                std::ignore = QTest::qWaitForWindowExposed(window.get());
            }
        }

        QQuickItem *item() const { return qobject_cast<QQuickItem *>(root.get()); }
        QImage picture() const { return window->grabWindow(); }

        std::unique_ptr<QQuickWindow> window;
    };

    /// Of all that is not black.
    static QRect inkOf(const QImage &picture)
    {
        QRect ink;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                ink |= picture.pixelColor(x, y).value() > 8 ? QRect(x, y, 1, 1) : QRect();
        }
        return ink;
    }

    static bool isAround(const QImage &picture, QPointF centre)
    {
        const QRectF ink = inkOf(picture);
        return !ink.isEmpty() && QLineF(ink.center(), centre).length() < 2.5;
    }

    QByteArray still(const QByteArray &more) const
    {
        return "SpriteBurst { id: sprites; preset: SpriteBurst.Sparkles; count: 1; speed: 0; gravity: 0; lifetime: "
               "1000;"
               "spriteSize: 60; source: '" +
               QUrl::fromLocalFile(m_folder.filePath("square.png")).toEncoded() + "'; " + more + " }";
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { QVERIFY(twoColours({64, 64}).save(m_folder.filePath("square.png"))); }
    void init() { QTest::failOnWarning(QRegularExpression(QStringLiteral("SpriteBurst|QPainter"))); }

    void progressShowsWhatABurstShowsAtThatTime_data()
    {
        QTest::addColumn<QByteArray>("preset");
        for (const char *preset : {"Confetti", "Coins", "Sparkles"})
            QTest::newRow(preset) << QByteArray(preset);
    }

    void progressShowsWhatABurstShowsAtThatTime()
    {
        QFETCH(QByteArray, preset);
        const Shown shown("SpriteBurst { id: sprites; x: 100; y: 150; speed: 400; seed: 5; preset: SpriteBurst." +
                          preset + " }");
        shown.eval("sprites.burst()");
        shown.advance(shown.number("sprites.duration") / 4);
        const QImage played = shown.picture();
        QVERIFY(inkOf(played).width() > 50);
        shown.eval("sprites.clear()");
        for (const double progress : {0.0, 1.0, 0.6, 0.25}) {
            shown.eval(QStringLiteral("sprites.progress = %1").arg(progress));
            QCOMPARE(shown.picture() == played, progress == 0.25);
            QVERIFY(progress == 0.6 || inkOf(shown.picture()).isEmpty() == (progress != 0.25));
        }
    }

    void parentsScaleTurnClipAndFadeIt()
    {
        const Shown shown("Item { id: outer; width: 200; height: 200; Item { id: inner; width: 200; height: 200;" +
                          still("x: 120; y: 100; progress: 0.3") + "} }");
        const int width = inkOf(shown.picture()).width();
        QCOMPARE(shown.picture().pixelColor(116, 100), QColor(Qt::red));
        QCOMPARE(shown.picture().pixelColor(124, 100), QColor(Qt::blue));

        shown.eval("inner.rotation = 90; inner.scale = 2; inner.opacity = 0.5");
        QVERIFY(isAround(shown.picture(), {100, 140}));
        QVERIFY(std::abs(inkOf(shown.picture()).height() - 2 * width) <= 4);
        QVERIFY(std::abs(shown.picture().pixelColor(100, 132).red() - 128) <= 2);
        QVERIFY(std::abs(shown.picture().pixelColor(100, 148).blue() - 128) <= 2);

        shown.eval("outer.height = 135; outer.clip = true");
        QCOMPARE(inkOf(shown.picture()).bottom(), 134);
    }

    void colorsTintAPicture()
    {
        const Shown shown(still("x: 100; y: 100; progress: 0.3; colors: ['#80ff00']"));
        QCOMPARE(shown.picture().pixelColor(96, 100), QColor(128, 0, 0));
        QCOMPARE(shown.picture().pixelColor(104, 100), QColor(Qt::black));
    }

    void aBurstKeepsItsOriginAndItsLook()
    {
        const Shown shown(still("x: 30; y: 30"));
        shown.eval("sprites.burst(); sprites.x = 150; sprites.y = 150; sprites.colors = ['blue']; sprites.burst()");
        shown.advance(300);
        const QImage both = shown.picture();
        QCOMPARE(both.pixelColor(26, 30), QColor(Qt::red));
        QCOMPARE(both.pixelColor(146, 150), QColor(Qt::black));
        QCOMPARE(both.pixelColor(154, 150), QColor(Qt::blue));
    }

    void aBurstFromBeforeTheFirstFrameStartsWhereTheLayoutPutsIt()
    {
        const Shown shown("Column { Item { width: 1; height: root.height / 4 }" +
                          still("x: root.width / 2; width: 1; height: 1; Component.onCompleted: burst()") + "}");
        shown.advance(300);
        QVERIFY(isAround(shown.picture(), {100.5, 50.5}));
    }

    void earlyBurstsFromTwoPlacesKeepThem()
    {
        const Shown shown(still("x: 40; y: 100; Component.onCompleted: { burst(); x = 160; burst() }"));
        shown.advance(300);
        QCOMPARE(shown.picture().pixelColor(36, 100), QColor(Qt::red));
        QCOMPARE(shown.picture().pixelColor(156, 100), QColor(Qt::red));
    }

    void spritesFollowATargetWhileTheyStandStill()
    {
        const Shown shown("Item { id: holder; Item { id: purse; x: 140; y: 30; width: 20; height: 20 } }" +
                          still("x: 20; y: 180; target: purse"));
        shown.eval("sprites.burst()");
        shown.advance(999);
        shown.eval("sprites.paused = true");
        QVERIFY(isAround(shown.picture(), {150, 40}));
        shown.eval("holder.y = 60");
        QVERIFY(isAround(shown.picture(), {150, 100}));
        delete shown.eval("purse").value<QObject *>();
        shown.eval("sprites.x = 60");
        QVERIFY(isAround(shown.picture(), {150, 100}));
    }

    void reducedMotionShowsNothing()
    {
        const Shown shown(still("x: 100; y: 100"));
        shown.eval("sprites.burst()");
        shown.advance(300);
        QVERIFY(isAround(shown.picture(), {100, 100}));
        shown.engine().setReducedMotion(true);
        QVERIFY(inkOf(shown.picture()).isEmpty());
    }

    void anItemGrabHasThem()
    {
        const Shown shown("Rectangle { width: 200; height: 200; color: 'black' }" +
                          still("x: 60; y: 80; progress: 0.3"));
        const auto grab = shown.item()->grabToImage({100, 100});
        QTRY_VERIFY(!grab->image().isNull());
        QVERIFY(isAround(grab->image(), {30, 40}));
    }

    void aRenderControlHasThem()
    {
        if (QQuickWindow::sceneGraphBackend() != u"software")
            QSKIP("Scenes are rendered in software");
        QQuickRenderControl control;
        const Shown shown(still("x: 60; y: 80; progress: 0.3"), &control);
        control.polishItems();
        control.sync();
        QVERIFY(isAround(shown.picture(), {60, 80}));
    }

    /// The screen has what the frames have repainted, while a grab paints all anew.
    void theyLeaveNoTrails()
    {
        const Shown shown("SpriteBurst { id: sprites; x: 100; y: 150; speed: 500; count: 20; lifetime: 600 }");
        QSignalSpy frames(shown.window.get(), &QQuickWindow::frameSwapped);
        const auto screenAfter = [&](int steps) {
            for (int step = 0; step < steps; ++step) {
                shown.advance(50);
                shown.window->update();
                frames.wait();
            }
            return shown.window->screen()->grabWindow(shown.window->winId()).toImage();
        };
        shown.eval("sprites.burst()");
        const QImage midway = screenAfter(7);
        QVERIFY(!inkOf(midway).isEmpty());
        QCOMPARE(midway.convertToFormat(QImage::Format_RGB32), shown.picture().convertToFormat(QImage::Format_RGB32));
        QVERIFY(inkOf(screenAfter(8)).isEmpty());
    }
};

PIROUETTE_TEST(SpriteDrawingTest)
#include "tst_sprite_drawing.moc"
