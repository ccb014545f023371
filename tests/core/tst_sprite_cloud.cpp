#include "core/sprites/sprite_cloud.h"
#include "support/test_registry.h"

#include <QLineF>
#include <QPolygonF>
#include <QSet>
#include <QTest>
#include <QtMath>

using namespace pirouette;

class SpriteCloudTest : public QObject
{
    Q_OBJECT

    static std::vector<SpriteQuad> quadsAt(const SpriteCloud &cloud, double ms, const SpritePlaces &places = {})
    {
        std::vector<SpriteQuad> quads(static_cast<std::size_t>(cloud.recipe().schedule.count));
        quads.resize(cloud.fill(fromMs(ms), places, quads));
        return quads;
    }

    static QPointF centreOf(const SpriteQuad &quad)
    {
        return QPointF(quad[0].place.x + quad[3].place.x, quad[0].place.y + quad[3].place.y) / 2;
    }

    static std::vector<QPointF> centresAt(const SpriteRecipe &recipe, double ms, const SpritePlaces &places = {})
    {
        std::vector<QPointF> centres;
        std::ranges::transform(quadsAt(SpriteCloud(recipe), ms, places), std::back_inserter(centres), centreOf);
        return centres;
    }

private slots:
    void spritesStartAndEndAtEvenIntervals()
    {
        // They start every 20 ms, and live 700, 730 ... 1000 ms. So they end every 50 ms.
        const SpriteRecipe recipe{.schedule = {11, fromMs(1000), fromMs(200)}};
        const SpriteSchedule &times = recipe.schedule;
        QCOMPARE(times.duration(), fromMs(1200));
        for (int ms = 0; ms <= 1300; ++ms) {
            const int started = std::min(11, ms / 20 + 1);
            const int ended = std::clamp((ms - 650) / 50, 0, 11);
            QCOMPARE(times.startedBy(fromMs(ms)), started);
            QCOMPARE(times.endedBy(fromMs(ms)), ended);
            QCOMPARE(std::ssize(centresAt(recipe, ms)), started - ended);
        }
    }

    void aLoneSpriteStartsAtOnceAndLivesItsWholeLifetime()
    {
        const SpriteSchedule times{1, fromMs(1000), fromMs(200)};
        QCOMPARE(times.startOf(0), 0);
        QCOMPARE(times.endOf(0), fromMs(1000));
        QCOMPARE(times.duration(), fromMs(1000));
    }

    void aFlightFollowsNewtonsLaw_data()
    {
        QTest::addColumn<double>("drag");
        for (const double drag : {0.0, 1e-6, 0.5, 3.0, 100.0})
            QTest::addRow("%g", drag) << drag;
    }

    void aFlightFollowsNewtonsLaw()
    {
        QFETCH(double, drag);
        SpriteRecipe recipe{.schedule = {1, fromMs(4000), 0}, .speed = 1000, .angle = 90};
        // With no forces, a second shows the speed that chance gave it.
        QPointF velocity = centresAt(recipe, 1000).front();
        QVERIFY(velocity.x() >= 200 && velocity.x() <= 1000 && std::abs(velocity.y()) < 1e-3);
        recipe.gravity = 800;
        recipe.drag = drag;
        QPointF position;
        for (int step = 1; step <= 300'000; ++step) {
            velocity += (QPointF(0, 800) - drag * velocity) * 1e-5;
            position += velocity * 1e-5;
            if (step % 10'000 == 0) {
                const QPointF miss = centresAt(recipe, step / 100.0).front() - position;
                QVERIFY(std::abs(miss.x()) < 0.02 * position.x() && std::abs(miss.y()) < 0.02 * position.y());
            }
        }
    }

    void theyFillTheFanAndTheArea()
    {
        const SpriteSchedule times{2000, fromMs(4000), 0};
        std::vector<double> headings;
        for (const QPointF centre : centresAt({.schedule = times, .speed = 100, .angle = 120, .spread = 40}, 1000))
            headings.push_back(qRadiansToDegrees(std::atan2(centre.x(), -centre.y())));
        QCOMPARE(qRound(std::ranges::min(headings)), 100);
        QCOMPARE(qRound(std::ranges::max(headings)), 140);

        const auto starts = centresAt({.schedule = times, .width = 60, .height = 20}, 0, {{100, 50}});
        const QRectF area = QPolygonF(QList(starts.begin(), starts.end())).boundingRect();
        QCOMPARE(area.toRect(), QRect(70, 40, 60, 20));
    }

    void eachEndsOnTheTarget()
    {
        const SpriteCloud cloud({.schedule = {70, fromMs(1000), fromMs(300)},
                                 .speed = 900,
                                 .spread = 360,
                                 .gravity = 1500,
                                 .size = 30,
                                 .manner = {.flip = 2, .sway = 1}});
        for (int index = 0; index < 70; ++index) {
            const double justBefore = toMs(cloud.recipe().schedule.endOf(index)) - 0.01;
            const SpriteQuad oldest = quadsAt(cloud, justBefore, {{}, SpritePoint{300, -200}}).front();
            QVERIFY(QLineF(centreOf(oldest), {300, -200}).length() < 0.5);
        }
    }

    void aSpinningSpriteStaysSquareAndInItsCell()
    {
        const SpriteCloud cloud({.schedule = {100, fromMs(9000), 0},
                                 .size = 40,
                                 .manner = {.tilt = 0.5, .spin = 3, .flip = 2},
                                 .grid = {.looks = 10, .frames = 2}});
        QSet<std::pair<int, int>> cells;
        for (double ms = 100; ms < 5000; ms += 133) {
            for (const auto &[corner, right, below, opposite] : quadsAt(cloud, ms)) {
                const QLineF top(corner.place.x, corner.place.y, right.place.x, right.place.y);
                const QLineF left(corner.place.x, corner.place.y, below.place.x, below.place.y);
                QVERIFY(std::abs(top.length() - 40) < 0.5 && std::abs(left.length() - 40) < 0.5);
                QVERIFY(std::abs(left.angleTo(top) - 90) < 0.1);
                // Twenty cells make four columns and five rows.
                const QPoint cell(qRound(corner.onSheet.x * 4), qRound(corner.onSheet.y * 5));
                QVERIFY(QLineF(cell + QPoint(1, 1), {opposite.onSheet.x * 4, opposite.onSheet.y * 5}).length() < 1e-4);
                QVERIFY(QRect(0, 0, 4, 5).contains(cell));
                cells.insert({cell.x(), cell.y()});
            }
        }
        QCOMPARE(cells.size(), 20);
    }

    void theSeedAloneDecides()
    {
        SpriteRecipe recipe{.schedule = {50, fromMs(1000), 0}, .seed = 7, .speed = 500, .spread = 90};
        const auto first = centresAt(recipe, 400);
        QVERIFY(centresAt(recipe, 400) == first);
        recipe.seed = 8;
        QVERIFY(centresAt(recipe, 400) != first);
    }

    void itWritesNoMoreThanThereIsRoomFor()
    {
        const SpriteCloud cloud({.schedule = {100, fromMs(1000), 0}});
        std::vector<SpriteQuad> quads(41);
        QCOMPARE(cloud.fill(fromMs(500), {{5, 5}}, std::span(quads).first(40)), 40U);
        QCOMPARE(centreOf(quads[39]), QPointF(5, 5));
        QCOMPARE(centreOf(quads[40]), QPointF());
    }
};

PIROUETTE_TEST(SpriteCloudTest)
#include "tst_sprite_cloud.moc"
