#include "engine/engine.h"
#include "support/test_registry.h"
#include "types/spring/spring_motion.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;

class SpringHandlersTest : public QObject
{
    Q_OBJECT

private slots:
    /// Three springs fight over two targets, while their handlers call and destroy at random.
    void anyHandlerMayDoAnything()
    {
        QTest::failOnWarning(QRegularExpression(".?"));
        QQmlEngine qmlEngine;
        const std::shared_ptr<Engine> engine = Engine::of(qmlEngine);
        engine->setMode(Engine::Mode::Manual);
        QQmlComponent springs(&qmlEngine);
        springs.setData("import Pirouette\nSpringMotion { property: 'x' }", {});
        QQmlComponent targets(&qmlEngine);
        targets.setData("import QtQuick\nItem {}", {});

        QRandomGenerator random(11);
        bool calm = false;
        int depth = 0;
        int endings = 0;
        std::array<std::unique_ptr<QObject>, 2> target;
        std::array<std::unique_ptr<SpringMotion>, 3> spring;
        std::function<void()> meddle;
        const auto renew = [&](std::unique_ptr<SpringMotion> &slot) {
            slot.reset(qobject_cast<SpringMotion *>(springs.create()));
            for (const auto signal : {&SpringMotion::valueChanged, &SpringMotion::velocityChanged,
                                      &SpringMotion::runningChanged, &SpringMotion::toChanged})
                connect(slot.get(), signal, [&] { random.bounded(6) == 0 ? meddle() : void(); });
            for (const auto signal : {&SpringMotion::settled, &SpringMotion::interrupted}) {
                connect(slot.get(), signal, [&] {
                    ++endings;
                    meddle();
                });
            }
        };
        const std::vector<std::function<void(std::unique_ptr<SpringMotion> &)>> deeds{
            renew,
            [&](auto &one) { one->setTo(random.bounded(100.0)); },
            [&](auto &one) { one->setValue(random.bounded(100.0)); },
            [&](auto &one) { one->setVelocity(random.bounded(900.0)); },
            [&](auto &one) { one->setDamping(5 + random.bounded(60.0)); },
            [&](auto &one) { one->setTargetObject(target.at(random.bounded(2U)).get()); },
            [&](auto &one) { one->start(); },
            [&](auto &one) { one->stop(); },
            [&](auto &one) { one->complete(); },
            [&](auto &) { target.at(random.bounded(2U)).reset(targets.create()); }};
        meddle = [&] {
            if (calm || depth > 3)
                return;
            ++depth;
            const auto &deed = deeds.at(random.bounded(static_cast<quint32>(deeds.size())));
            deed(spring.at(random.bounded(3U)));
            --depth;
        };

        for (auto &one : spring)
            renew(one);
        for (int round = 0; round < 5000; ++round) {
            meddle();
            engine->advance(fromMs(random.bounded(60.0)));
            QCOMPARE(engine->activeCount(),
                     std::count_if(spring.begin(), spring.end(), [](auto &one) { return one->running(); }));
            for (const auto &one : spring)
                QVERIFY(std::isfinite(one->value().toDouble()) && (one->running() || one->velocity() == 0));
        }
        calm = true;
        engine->advance(fromMs(60'000));
        QCOMPARE(engine->activeCount(), 0);
        QVERIFY(endings > 500);
    }
};

PIROUETTE_TEST(SpringHandlersTest)
#include "tst_spring_handlers.moc"
