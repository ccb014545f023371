#include "journey.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QQuickTextDocument>
#include <QTest>
#include <QTextBlock>

using namespace pirouette;
using test::Journey;

class HelpTest : public QObject
{
    Q_OBJECT

    struct Reader : Journey {
        Reader()
        {
            click("menuBar.Help");
            click("menu.Manual");
            for (QWindow *each : QGuiApplication::allWindows()) {
                if (each->objectName() == u"manual")
                    manual = qobject_cast<QQuickWindow *>(each);
            }
        }

        QQuickItem *control(const char *name) const { return manual->findChild<QQuickItem *>(name); }
        const QTextDocument &page() const
        {
            return *control("manualText")->property("textDocument").value<QQuickTextDocument *>()->textDocument();
        }
        void follow(const QString &link) const
        {
            QMetaObject::invokeMethod(control("manualText"), "linkActivated", Q_ARG(QString, link));
        }
        void clickInManual(const char *name) const
        {
            QTest::mouseClick(manual, Qt::LeftButton, {}, centreOf(control(name)));
        }
        QString lineAtTheTop() const
        {
            int position = 0;
            const double top = control("manualScroller")->property("contentY").toDouble();
            QMetaObject::invokeMethod(control("manualText"), "positionAt", Q_RETURN_ARG(int, position),
                                      Q_ARG(double, 1), Q_ARG(double, top + 4));
            return page().findBlock(position).text();
        }

        QQuickWindow *manual = nullptr;
    };

private slots:
    void linksLeadToPagesAndHeadingsAndBack()
    {
        const Reader user;
        QVERIFY(user.manual && QTest::qWaitForWindowExposed(user.manual));
        QVERIFY(user.manual->title().startsWith("The designer"));
        user.follow("designing-interaction.md#triggers");
        QCOMPARE(user.lineAtTheTop(), "Triggers");
        user.follow("../LICENSE");
        QCOMPARE(user.lineAtTheTop(), "Triggers");
        user.clickInManual("manualContents");
        QVERIFY(user.manual->title().startsWith("Pirouette"));
        user.clickInManual("manualBack");
        QCOMPARE(user.lineAtTheTop(), "Triggers");
    }

    /// Else the program would run on with no window.
    void itClosesWithTheDesigner()
    {
        const Reader user;
        const QPointer<QWindow> manual = user.manual;
        QVERIFY(manual->isVisible());
        QVERIFY(user.window()->close());
        QVERIFY(manual && !manual->isVisible());
    }

    void everyPageOfTheSourcesShows()
    {
        const Reader user;
        const QDir docs(PIROUETTE_SOURCE_DIR "/docs");
        int pages = 0;
        for (QDirIterator each(docs.path(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();
             ++pages) {
            QFile file(each.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            user.follow("qrc:/manual/docs/" + docs.relativeFilePath(file.fileName()));
            QCOMPARE("# " + user.page().firstBlock().text(), QString(file.readLine()).trimmed().remove(u'`'));
            QCOMPARE(user.page().toRawText().count(QChar::ObjectReplacementCharacter), file.readAll().count("!["));
        }
        QVERIFY(pages > 30);
    }
};

PIROUETTE_TEST(HelpTest)
#include "tst_help.moc"
