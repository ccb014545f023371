#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QPointer>
#include <QTest>

using namespace pirouette;
using test::QmlStage;

/// QML only ever deletes later, but a slot in C++ may delete a LayoutMotion or a MotionPresence at once.
class LayoutHandlersTest : public QObject
{
    Q_OBJECT

    QPointer<QObject> m_victim;
    int m_signalsLeft = 0;

public slots:
    void hear()
    {
        if (--m_signalsLeft == 0)
            delete m_victim;
    }

private slots:
    void anySignalMayDeleteIt_data()
    {
        QTest::addColumn<QByteArray>("motion");
        QTest::addColumn<QStringList>("commands");
        QTest::newRow("LayoutMotion") << QByteArray("LayoutMotion { id: motion; enterFrom: other; animateSize: true }")
                                      << QStringList{"box.x = 50",
                                                     "box.parent = other",
                                                     "box.width = 80",
                                                     "motion.enabled = false",
                                                     "motion.enabled = true",
                                                     "box.y = 9",
                                                     "MotionEngine.stopAll()"};
        QTest::newRow("MotionPresence") << QByteArray("MotionPresence { id: motion; hidden: ({ opacity: 0, x: 9 }) }")
                                        << QStringList{"motion.shown = false",   "motion.hidden = { x: 5, width: 0 }",
                                                       "motion.shown = true",    "motion.shown = false",
                                                       "MotionEngine.stopAll()", "motion.hidden = { opacity: 0 }",
                                                       "motion.shown = true"};
    }

    void anySignalMayDeleteIt()
    {
        QFETCH(QByteArray, motion);
        QFETCH(QStringList, commands);
        const QMetaMethod slot = metaObject()->method(metaObject()->indexOfSlot("hear()"));
        int fatal = 0;
        for (bool survived = false; !survived;) {
            const QmlStage stage("Item { id: other; x: 200 } Item { id: box; width: 20; height: 20; " + motion + "}");
            m_victim = stage.eval("motion").value<QObject *>();
            m_signalsLeft = ++fatal;
            for (const QObject *sender : {m_victim.data(), stage.eval("box").value<QObject *>()}) {
                for (int i = 0; i < sender->metaObject()->propertyCount(); ++i) {
                    if (const QMetaProperty property = sender->metaObject()->property(i); property.hasNotifySignal())
                        connect(sender, property.notifySignal(), this, slot);
                }
            }
            for (const QString &command : commands) {
                stage.advance(100);
                if (m_victim)
                    stage.eval(command);
            }
            stage.advance(1000);
            QCOMPARE(stage.engine().activeCount(), 0);
            QCOMPARE(stage.eval("box.mapToItem(box.parent, 0, 0)"), stage.eval("Qt.point(box.x, box.y)"));
            survived = std::exchange(m_victim, nullptr);
        }
        QVERIFY(fatal > 10);
    }
};

PIROUETTE_TEST(LayoutHandlersTest)
#include "tst_layout_handlers.moc"
