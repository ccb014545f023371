#include "editor/preferences.h"
#include "journey.h"
#include "support/test_registry.h"

#include <QGuiApplication>
#include <QScreen>
#include <QTest>

using namespace pirouette;
using test::Journey;

class WindowTest : public QObject
{
    Q_OBJECT

    static bool showsTip(QQuickItem *parent)
    {
        return std::ranges::any_of(parent->childItems(), [](QQuickItem *item) {
            return item->isVisible() &&
                   ((item->parent() && item->parent()->inherits("QQuickToolTip")) || showsTip(item));
        });
    }

private slots:
    void opensMaximisedOnlyWhereItsTitleBarWouldNotFit_data()
    {
        QTest::addColumn<int>("spareHeight");
        QTest::addColumn<Qt::WindowState>("state");
        QTest::newRow("no room") << 0 << Qt::WindowMaximized;
        QTest::newRow("room") << 100 << Qt::WindowNoState;
    }

    void opensMaximisedOnlyWhereItsTitleBarWouldNotFit()
    {
        QFETCH(int, spareHeight);
        QFETCH(Qt::WindowState, state);
        const QTemporaryDir folder;
        designer::Preferences(folder.path())
            .setSize("windowHeight", QGuiApplication::primaryScreen()->availableVirtualSize().height() - spareHeight);
        const designer::DesignerApp app(folder.path());
        QCOMPARE(app.window()->windowState(), state);
    }

    void opensMaximisedIfItClosedSo()
    {
        const QTemporaryDir folder;
        designer::Preferences(folder.path()).setSize("windowHeight", 560);
        {
            const designer::DesignerApp app(folder.path());
            QCOMPARE(app.window()->windowState(), Qt::WindowNoState);
            app.window()->showMaximized();
            app.window()->close();
        }
        const designer::DesignerApp app(folder.path());
        QCOMPARE(app.window()->windowState(), Qt::WindowMaximized);
    }

    void oneClickOpensAMenuAfterEscapeClosedAnother()
    {
        Journey user;
        user.startEmptyScene();
        const auto isOpen = [&](const QString &title) {
            return user.find("menuBar." + title)->property("menu").value<QObject *>()->property("visible").toBool();
        };
        user.hover(user.centreOf("menuBar.File"));
        user.click("menuBar.File");
        QVERIFY(isOpen("File"));
        user.press("Escape");
        QVERIFY(!isOpen("File"));
        user.hover(user.centreOf("menuBar.Edit"));
        user.click("menuBar.Edit");
        QVERIFY(isOpen("Edit"));
    }

    void aPressPutsTheButtonsTipAway_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("text") << "add.rectangle";
        QTest::newRow("icon") << "addTrigger";
        QTest::newRow("segment") << "mode.1";
    }

    void aPressPutsTheButtonsTipAway()
    {
        QFETCH(QString, button);
        Journey user;
        user.startEmptyScene();
        user.hover(user.centreOf(button));
        QTRY_VERIFY(showsTip(user.window()->contentItem()));
        user.click(button);
        // Longer than a tip waits before it shows.
        QTest::qWait(700);
        QVERIFY(!showsTip(user.window()->contentItem()));
    }
};

PIROUETTE_TEST(WindowTest)
#include "tst_window.moc"
