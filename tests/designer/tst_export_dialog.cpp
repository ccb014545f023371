#include "format/scene_file.h"
#include "panels/export/exporter.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;
using namespace pirouette::designer;

class ExportDialogTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<Editor> editor;
    std::unique_ptr<QQmlApplicationEngine> engine;
    QQuickWindow *window = nullptr;
    Exporter *exporter = nullptr;

    static QQuickItem *findBelow(QQuickItem *item, const QString &name)
    {
        if (item->objectName() == name)
            return item;
        for (QQuickItem *child : item->childItems()) {
            if (QQuickItem *found = findBelow(child, name))
                return found;
        }
        return nullptr;
    }

    QString textOf(const QString &name) const
    {
        return findBelow(window->contentItem(), name)->property("text").toString();
    }

    void click(const QString &name)
    {
        // Drawing lays the dialog out.
        window->grabWindow();
        const QQuickItem *item = findBelow(window->contentItem(), name);
        QVERIFY2(item && item->isVisible(), qPrintable(name));
        QTest::mouseClick(window, Qt::LeftButton, {}, item->mapToScene(item->boundingRect().center()).toPoint());
    }

    void type(const QString &name, const QByteArray &text)
    {
        click(name);
        QTest::keySequence(window, QKeySequence::SelectAll);
        for (const char key : text)
            QTest::keyClick(window, key);
        QTest::keyClick(window, Qt::Key_Return);
    }

    QStringList files(const QString &below = {}) const
    {
        return QDir(folder->filePath(below)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression("qml"));
        folder = std::make_unique<QTemporaryDir>();
        editor = std::make_unique<Editor>();
        editor->document()->reset(*format::readSceneFile(":/templates/battle.pirouette").scene,
                                  folder->filePath("duel.pirouette"), QUrl("qrc:/templates/battle.pirouette"));
        engine = std::make_unique<QQmlApplicationEngine>();
        engine->setInitialProperties({{"editor", QVariant::fromValue(editor.get())}});
        engine->loadData(R"(import QtQuick; import Pirouette.Designer
            Window {
                id: root
                required property Editor editor
                width: 1280; height: 720; visible: true
                Item { ExportDialog { id: dialog; editor: root.editor } }
                Component.onCompleted: dialog.open()
            })");
        window = qobject_cast<QQuickWindow *>(engine->rootObjects().value(0));
        QVERIFY(window && QTest::qWaitForWindowActive(window));
        exporter = window->findChild<Exporter *>();
    }

    void cleanup() { engine.reset(); }

    void copiesTheSnippet()
    {
        click("exportAction");
        QVERIFY(QGuiApplication::clipboard()->text().contains("source: \"duel.pirouette\""));
        QCOMPARE(textOf("exportCode"), QGuiApplication::clipboard()->text());
    }

    void writesQmlAndSaysBeforeItReplacesAFile()
    {
        click("exportPage.qml");
        QCOMPARE(textOf("exportAction"), "Export");
        click("exportAction");
        QCOMPARE(files(), QStringList({"DuelScene-images", "DuelScene.qml"}));
        QCOMPARE(textOf("exportAction"), "Replace the file");

        type("exportQmlPath.field", "PrizeWheel");
        click("exportAction");
        QVERIFY(textOf("exportMessage").contains("would hide this file"));
        QCOMPARE(files().size(), 2);
    }

    void rendersPictures()
    {
        click("exportPage.pictures");
        click("renderFormat.png");
        type("renderWidth", "160");
        type("renderFps", "5");
        type("renderLength", "2");
        click("exportAction");
        QVERIFY(exporter->busy());
        QTRY_VERIFY_WITH_TIMEOUT(!exporter->busy(), 120'000);
        QCOMPARE(textOf("exportMessage"), "Wrote " + folder->filePath("duel/"));
        QCOMPARE(files("duel").size(), 10);
        const QImage first(folder->filePath("duel/frame-000000.png"));
        QCOMPARE(first.size(), QSize(160, 90));
        // The sun, which is in an image of the template.
        QVERIFY(first.pixelColor(78, 42).red() > 240);
    }

    void offersTheWheelAndNotAnEmptyTimeline()
    {
        auto *dialog = window->findChild<QObject *>("exportDialog");
        QMetaObject::invokeMethod(dialog, "close");
        QTRY_VERIFY(!dialog->property("visible").toBool());
        editor->document()->reset(
            {.items = {{.id = "w", .name = "wheel", .kind = "wheel"}}, .timelines = {{.id = "t", .name = "main"}}}, {},
            {});
        QMetaObject::invokeMethod(dialog, "open");
        QCOMPARE(exporter->subjects().size(), 1);
        QCOMPARE(findBelow(window->contentItem(), "renderSubject")->property("value").toString(), "wheel=w");
    }

    void showsProgressAndCancels_data()
    {
        QTest::addColumn<bool>("byEscape");
        QTest::newRow("button") << false;
        QTest::newRow("Escape") << true;
    }

    void showsProgressAndCancels()
    {
        QFETCH(bool, byEscape);
#ifndef Q_OS_UNIX
        QSKIP("needs signals");
#endif
        click("exportPage.pictures");
        click("renderFormat.png");
        type("renderWidth", "160");
        type("renderLength", "120");
        click("exportAction");
        QTRY_VERIFY_WITH_TIMEOUT(exporter->property("progress").toDouble() > 0, 120'000);
        if (byEscape)
            QTest::keyClick(window, Qt::Key_Escape);
        else
            click("exportClose");
        QTRY_VERIFY_WITH_TIMEOUT(!exporter->busy(), 120'000);
        QVERIFY(textOf("exportMessage").startsWith("Cancelled"));
        QVERIFY(exporter->cancelled() && !exporter->failed());
        QCOMPARE(files(), QStringList());
    }
};

PIROUETTE_TEST(ExportDialogTest)
#include "tst_export_dialog.moc"
