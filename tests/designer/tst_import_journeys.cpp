#include "engine/sound/sound_module.h"
#include "stage_journey.h"
#include "support/test_pictures.h"
#include "support/test_registry.h"
#include "support/test_sounds.h"

#include <QImage>

using namespace pirouette;
using designer::Editor;
using test::StageJourney;

class ImportJourneysTest : public QObject
{
    Q_OBJECT

    static void import(StageJourney &user, const QString &name)
    {
        user.click("menuBar.File");
        user.click("menu.Import…");
        user.type(user.path(name));
        user.press("Return");
    }

private slots:
    void eachKindOfFileGoesWhereItBelongs()
    {
        StageJourney user;
        QVERIFY(QImage(60, 40, QImage::Format_RGB32).save(user.path("Logo.v2.PNG"), "png"));
        QVERIFY(QFile::copy(PIROUETTE_SOURCE_DIR "/tests/support/fonts/blocks.ttf", user.path("blocks.ttf")));
        test::writeFile(user.path("badge.pirouette"), R"({ "version": 2, "width": 80, "height": 30 })");

        import(user, "Logo.v2.PNG");
        QCOMPARE(user.live("Logo.v2")->size(), QSizeF(60, 40));
        import(user, "blocks.ttf");
        QCOMPARE(user.scene().fonts.size(), 1);
        import(user, "badge.pirouette");
        QCOMPARE(user.item("badge").kind, "scene");
        QCOMPARE(user.document().stepCount(), 3);
    }

    void aSoundGoesToTheTimeline()
    {
        if (!loadSoundModule())
            QSKIP("This build has no Pirouette.Audio.");
        StageJourney user;
        test::writeFile(user.path("ramp.WAV"), test::rampFile());
        import(user, "ramp.WAV");
        QCOMPARE(user.editor().mode(), Editor::Animate);
        QVERIFY(user.timeline().tracks.value(0).sounds.value(0).source.endsWith("ramp.WAV"));
        QCOMPARE(user.document().stepCount(), 1);
    }

    void aDamagedFileIsNamedAndChangesNothing()
    {
        StageJourney user;
        for (const char *name : {"a.png", "b.ttf", "c.pirouette", "d.wav"}) {
            test::writeFile(user.path(name), "not what it says");
            import(user, name);
            QVERIFY2(user.message().contains(name), qPrintable(user.message()));
            QCOMPARE(user.document().stepCount(), 0);
        }
    }
};

PIROUETTE_TEST(ImportJourneysTest)
#include "tst_import_journeys.moc"
