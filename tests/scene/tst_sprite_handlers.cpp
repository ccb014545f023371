#include "support/qml_stage.h"
#include "support/test_registry.h"
#include "visuals/sprites/sprite_burst.h"

#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

/// QML can only ask for a deletion, while C++ deletes in the middle of a signal.
class SpriteHandlersTest : public QObject
{
    Q_OBJECT

private slots:
    void anyHandlerMayDeleteIt_data()
    {
        using Signal = void (SpriteBurst::*)();
        QTest::addColumn<QMetaMethod>("signal");
        QTest::addColumn<QString>("cause");
        const auto row = [](auto signal, const char *cause) {
            const QMetaMethod method = QMetaMethod::fromSignal(signal);
            QTest::addRow("%s: %s", method.name().constData(), cause) << method << QString::fromLatin1(cause);
        };
        for (const char *cause : {"sprites.burst()", "sprites.complete()", "sprites.progress = 0.9", "0"}) {
            row(&SpriteBurst::arrived, cause);
            row(&SpriteBurst::activeCountChanged, cause);
        }
        for (const Signal signal : {&SpriteBurst::countChanged, &SpriteBurst::durationChanged,
                                    &SpriteBurst::colorsChanged, &SpriteBurst::presetChanged})
            row(signal, "sprites.preset = 1");
        row(&SpriteBurst::activeCountChanged, "sprites.clear()");
        row(&SpriteBurst::progressChanged, "sprites.progress = 0.9");
        row(&SpriteBurst::pausedChanged, "sprites.paused = true");
    }

    void anyHandlerMayDeleteIt()
    {
        QFETCH(QMetaMethod, signal);
        QFETCH(QString, cause);
        const QmlStage stage("SpriteBurst { id: sprites; target: root; Component.onCompleted: burst() }");
        m_sprites = stage.root->findChild<SpriteBurst *>();
        QVERIFY(connect(m_sprites, signal, this, metaObject()->method(metaObject()->indexOfSlot("deleteSprites()"))));
        stage.eval(cause);
        stage.advance(3000);
        QVERIFY(!m_sprites);
        QCOMPARE(stage.engine().activeCount(), 0);
    }

public slots:
    void deleteSprites() { delete m_sprites; }

private:
    QPointer<SpriteBurst> m_sprites;
};

PIROUETTE_TEST(SpriteHandlersTest)
#include "tst_sprite_handlers.moc"
