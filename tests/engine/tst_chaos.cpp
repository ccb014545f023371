#include "engine/engine.h"
#include "support/test_registry.h"
#include "types/playback/playable.h"

#include <QLoggingCategory>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QRandomGenerator>
#include <QTest>

using namespace pirouette;

/// Deals chaos.qml its random numbers, destroys what it asks for, and keeps the score.
class ChaosReferee : public QObject
{
    Q_OBJECT

public:
    Q_INVOKABLE int below(int count) { return random.bounded(std::max(1, count)); }
    Q_INVOKABLE bool spend()
    {
        if (calls >= limit)
            return false;
        ++calls;
        return true;
    }
    Q_INVOKABLE void fault(const QString &what) { faults << what; }
    Q_INVOKABLE bool isAlive(const QJSValue &object) const { return object.toQObject() != nullptr; }

    /// Qt itself forbids deleting an object while one of its QML handlers runs, or an Item inside its own setter.
    Q_INVOKABLE void kill(const QJSValue &value, bool inHandler)
    {
        QObject *object = value.toQObject();
        if (object && inHandler && !object->inherits("pirouette::Procedure")) {
            object->deleteLater();
        } else if (object) {
            ++deletions;
            delete object;
        }
    }
    /// How many objects kill() has destroyed on the spot.
    Q_INVOKABLE int deleted() const { return deletions; }

    Q_INVOKABLE void watch(pirouette::Playable *playable)
    {
        // The letter of the signal that came last.
        const auto last = std::make_shared<char>(')');
        const auto hear = [&](void (Playable::*signal)(), char letter, std::string_view after) {
            connect(playable, signal, this, [this, last, letter, after] {
                if (after.find(*last) == std::string_view::npos)
                    fault(QStringLiteral("'%1' came after '%2'").arg(QLatin1Char(letter)).arg(QLatin1Char(*last)));
                *last = letter;
                starts += letter == '(' ? 1 : 0;
            });
        };
        hear(&Playable::started, '(', ")");
        hear(&Playable::finished, 'f', "(");
        hear(&Playable::interrupted, 'i', "(");
        hear(&Playable::stopped, ')', "fi");
        watched.emplace_back(playable, last);
    }

    QRandomGenerator random{20261225};
    std::vector<std::pair<QPointer<Playable>, std::shared_ptr<char>>> watched;
    QStringList faults;
    int calls = 0;
    int limit = 0;
    int starts = 0;
    int deletions = 0;
};

class ChaosTest : public QObject
{
    Q_OBJECT

private slots:
    void aHundredThousandRandomCallsBreakNothing()
    {
        // Much of the input is bad on purpose.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false\nqml.warning=false"));
        ChaosReferee referee;
        QQmlEngine::setObjectOwnership(&referee, QQmlEngine::CppOwnership);
        for (int round = 0; round < 50; ++round) {
            auto qml = std::make_unique<QQmlEngine>();
            const auto engine = Engine::of(*qml);
            engine->setMode(round % 2 ? Engine::Mode::Manual : Engine::Mode::Smooth);
            std::unique_ptr<QObject> root(
                QQmlComponent(qml.get(), QStringLiteral(PIROUETTE_SOURCE_DIR "/tests/engine/chaos.qml"))
                    .createWithInitialProperties({{QStringLiteral("referee"), QVariant::fromValue(&referee)}}));
            QVERIFY(root);

            referee.limit += 2000;
            Nanos clock = 0;
            while (referee.calls < referee.limit) {
                QMetaObject::invokeMethod(root.get(), "act");
                if (referee.below(3) > 0)
                    continue;
                clock += referee.below(30) * nanosPerMs;
                engine->runFrame(clock + referee.below(2) * Nanos{12} * nanosPerMs);
                engine->runStep(clock);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }

            // One round in three ends in order. The others lose their items or their QML engine in mid-flight.
            if (round % 3 == 0) {
                engine->stopAll();
                QCOMPARE(engine->activeCount(), 0);
                for (const auto &[playable, last] : referee.watched)
                    QVERIFY2(!playable || *last == ')', qPrintable(QStringLiteral("round %1").arg(round)));
            }
            referee.watched.clear();
            if (round % 3 == 1)
                root.reset();
            qml.reset();
            QCOMPARE(engine->activeCount(), 0);
            root.reset();
            QCoreApplication::processEvents();
            QCOMPARE(engine.use_count(), 1);
            QVERIFY2(referee.faults.isEmpty(),
                     qPrintable(QStringLiteral("round %1: %2").arg(round).arg(referee.faults.value(0))));
        }
        QCOMPARE(referee.calls, 100'000);
        QVERIFY(referee.starts > 5000);
    }
};

PIROUETTE_TEST(ChaosTest)
#include "tst_chaos.moc"
