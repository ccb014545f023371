#include "format/scene_file.h"
#include "scene/inner_scene.h"
#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;

class NestedComponentsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir folder;

    /// The file `N.pirouette`, which shows the file `inner`.
    void write(int number, int inner)
    {
        const format::Item item{.id = "it",
                                .name = "it",
                                .kind = "scene",
                                .properties = {{"source", QString::number(inner) + ".pirouette"}}};
        const format::Item leaf{.id = "it", .name = "it", .kind = "ellipse"};
        QVERIFY(format::saveSceneFile({.items = {inner < 0 ? leaf : item}},
                                      folder.filePath(QString::number(number) + ".pirouette"), nullptr));
    }

    QByteArray loader() const
    {
        return "Loader { id: outer; sourceComponent: Loader { sourceComponent: MotionScene { source: '" +
               QUrl::fromLocalFile(folder.filePath("0.pirouette")).toEncoded() + "' } } }";
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void theDeepestThatIsAllowedShowsInsideLoadersAndEachFileIsReadOnce()
    {
        constexpr int deepest = format::sceneLimits::componentNesting;
        for (int level = 0; level <= deepest; ++level)
            write(level, level < deepest ? level + 1 : -1);
        const test::QmlStage stage(loader());
        QCOMPARE(stage.number("outer.item.item" + QString(".item('it')").repeated(deepest + 1) + ".trimEnd"), 1);
        const auto *scene = stage.eval("outer.item.item").value<MotionScene *>();
        QCOMPARE(scene->findChildren<InnerScene *>().size(), deepest);
        for (const InnerScene *inner : scene->findChildren<InnerScene *>())
            QCOMPARE(inner->components(), scene->components());
    }

    void aSceneThatHoldsItselfIsAnErrorAndLeavesWhatWasShowing()
    {
        write(0, 1);
        write(1, -1);
        const test::QmlStage stage(loader());
        write(1, 0);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("holds itself"));
        stage.eval("outer.item.item.reload()");
        QVERIFY(stage.eval("outer.item.item.status === MotionScene.Error").toBool());
        QCOMPARE(stage.number("outer.item.item.item('it').item('it').width"), 120);
    }
};

PIROUETTE_TEST(NestedComponentsTest)
#include "tst_nested_components.moc"
