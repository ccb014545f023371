#include "engine/engine.h"
#include "support/test_registry.h"
#include "visuals/wheel/cell_ring.h"
#include "visuals/wheel/prize_wheel_face.h"
#include "visuals/wheel/wheel_colors.h"
#include "visuals/wheel/wheel_painting.h"

#include <QAccessible>
#include <QPainter>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QTest>
#include <QtMath>

using namespace pirouette;

class WheelFaceTest : public QObject
{
    Q_OBJECT

    static FaceLayout layoutOf(const QString &label, int count, const FaceStyle &style = {})
    {
        const format::Entries entries(count, {{"label", label}});
        return layOutFace(entries, format::segmentsOf(entries), {}, QFont(), style);
    }

    /// The formula of the Web Content Accessibility Guidelines.
    static double contrast(const QColor &a, const QColor &b)
    {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        const auto level = [&](const QColor &c) {
            return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
        };
        return std::max(level(a) / level(b), level(b) / level(a));
    }

    static void verifyInsideWedge(FaceLayout layout, int count)
    {
        layout.labels.resize(1);
        constexpr int radius = 400;
        QImage image(2 * radius, 2 * radius, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.translate(radius, radius);
        paintWheelLabels(painter, radius, layout);
        painter.end();

        int inked = 0;
        for (int y = -radius; y < radius; ++y) {
            for (int x = -radius; x < radius; ++x) {
                if (qAlpha(image.pixel(x + radius, y + radius)) < 64)
                    continue;
                ++inked;
                const double bearing = qRadiansToDegrees(std::atan2(x + 0.5, -y - 0.5));
                QVERIFY(bearing > 0 && bearing < 360.0 / count);
                QVERIFY(std::hypot(x, y) > layout.hubRadius() * radius && std::hypot(x, y) < 0.92 * radius);
            }
        }
        QVERIFY(inked > 20);
    }

private slots:
    void neighboursDifferAcrossTheSeamToo()
    {
        const QList<QList<QColor>> palettes{{}, {Qt::red}, {Qt::white}, {Qt::red, Qt::black}};
        for (const QList<QColor> &palette : palettes) {
            for (int count = 2; count < 42; ++count) {
                format::Entries entries(count);
                if (count > 5)
                    entries[3].insert("color", segmentColors(entries, palette)[2]);
                const QList<QColor> colors = segmentColors(entries, palette);
                for (int i = 0; i < count; ++i)
                    QVERIFY(colors[i].rgb() != colors[(i + 1) % count].rgb());
            }
        }
    }

    void labelsStandOutOnAnyColour()
    {
        for (const QColor &color : defaultWheelPalette())
            QVERIFY2(contrast(color, labelColorOn(color)) >= 4.5, qPrintable(color.name()));
        for (QRgb rgb = 0; rgb < 0x1000000; rgb += 4099)
            QVERIFY(contrast(QColor(rgb), labelColorOn(QColor(rgb))) > 4);
    }

    void labelsStayInsideTheirWedge_data()
    {
        QTest::addColumn<QString>("label");
        QTest::addColumn<int>("count");
        const QString sixty = QString("A weekend for two by the sea ").repeated(3).left(60);
        QTest::newRow("60 characters on 8") << sixty << 8;
        QTest::newRow("60 characters on 3") << sixty << 3;
        QTest::newRow("60 characters on 24") << sixty << 24;
        QTest::newRow("one long word") << QString(60, 'W') << 8;
        QTest::newRow("an address") << "alexandra.papadopoulos@example.org" << 8;
        QTest::newRow("six lines") << "a\nb\nc\nd\ne\nf" << 8;
        QTest::newRow("one digit on 2") << "8" << 2;
        QTest::newRow("two digits on 20") << "88" << 20;
        QTest::newRow("one digit on 40") << "8" << 40;
        QTest::newRow("one digit on 100") << "8" << 100;
        QTest::newRow("Chinese") << QStringLiteral("一等奖").repeated(20) << 8;
        QTest::newRow("emoji") << QStringLiteral("🎁🍕").repeated(4) << 20;
    }

    void labelsStayInsideTheirWedge()
    {
        QFETCH(QString, label);
        QFETCH(int, count);
        verifyInsideWedge(layoutOf(label, count), count);
        verifyInsideWedge(layoutOf(label, count, {.labelSize = 0.3, .pointerAngle = 270}), count);
        if (count <= 8)
            verifyInsideWedge(layoutOf(label, count, {.orientation = LabelOrientation::Tangent, .pointerAngle = 180}),
                              count);
    }

    void shortLabelsGrowAndASetSizeIsKept()
    {
        const auto sizeOf = [](const FaceLayout &layout) { return layout.labels.first().text.size; };
        QVERIFY(sizeOf(layoutOf("7", 8)) > 2 * sizeOf(layoutOf("Tote bag", 8)));
        QCOMPARE(sizeOf(layoutOf("7", 8, {.labelSize = 0.07})), 0.07);
        QCOMPARE(sizeOf(layoutOf("Tea", 8, {.labelSize = 0.14})), 0.14);
    }

    void aRingOfAnyCountFillsItsEdgeClockwise()
    {
        for (const QSizeF area : {QSizeF(400, 400), QSizeF(900, 200), QSizeF(150, 600)}) {
            for (int count = 2; count <= 100; ++count) {
                const CellRing ring = layOutRing(count, area);
                QCOMPARE(ring.cells.size(), count);
                QCOMPARE(ring.cells.first().topLeft(), QPointF());
                double covered = ring.middle.width() * ring.middle.height();
                double turned = 0;
                const auto bearing = [&](int i) {
                    return QLineF(ring.middle.center(), ring.cells[i % count].center());
                };
                for (int i = 0; i < count; ++i) {
                    covered += ring.cells[i].width() * ring.cells[i].height();
                    turned += bearing(i + 1).angleTo(bearing(i));
                    QVERIFY(!ring.cells[i].adjusted(0.01, 0.01, -0.01, -0.01).intersects(ring.middle));
                }
                QVERIFY(!ring.middle.isEmpty());
                QCOMPARE(covered, area.width() * area.height());
                QCOMPARE(turned, 360.0);
            }
        }
    }

    void longWordsAndLineBreaksMakeLines()
    {
        const auto fitted = [](const QString &label, int count) { return layoutOf(label, count).labels.first().text; };
        const QString address = "alexandra.papadopoulos@example.org";
        QCOMPARE(fitted(address, 8).lines.join(QString()), address);
        // A wheel of the default size has a face of radius 164.
        QVERIFY(fitted(address, 8).size * 164 > 8);
        QCOMPARE(fitted("Ann\r\nLee", 8).lines, QStringList({"Ann", "Lee"}));
        QCOMPARE(fitted("Ann\nLee", 90).lines, QStringList{"Ann Lee"});
        QCOMPARE(fitted("Congratulations", 8).lines, QStringList{"Congratulations"});
    }

    void aPegPushesThePointerTheWayTheWheelTurns()
    {
        const std::vector<double> pegs{0, 90, 180, 270};
        QCOMPARE(pegDeflection(pegs, 45, 1), 0.0);
        QCOMPARE(pegDeflection(pegs, 90, 1), 1.0);
        QCOMPARE(pegDeflection(pegs, 0, -1), -1.0);
        QVERIFY(pegDeflection(pegs, 91, 1) > 0.5 && pegDeflection(pegs, 359, -1) < -0.5);
    }

    void aCrowdedFaceIsPaintedOnceAndItsResultIsAccessible()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        QQmlEngine qml;
        const auto engine = Engine::of(qml);
        engine->setMode(Engine::Mode::Manual);
        QQmlComponent component(&qml);
        component.setData("import Pirouette\nPrizeWheel { model: 2000 }", {});
        QQuickWindow window;
        const std::unique_ptr<QQuickItem> prize(qobject_cast<QQuickItem *>(component.create()));
        QVERIFY2(prize, qPrintable(component.errorString()));
        prize->setParentItem(window.contentItem());
        window.resize(400, 400);
        QImage last = window.grabWindow();

        const auto *face = prize->findChild<PrizeWheelFace *>();
        face->wheel()->spinTo(1233);
        for (int frame = 0; frame < 5; ++frame) {
            engine->advance(fromMs(1500));
            const QImage next = window.grabWindow();
            QVERIFY(std::exchange(last, next) != next);
        }
        QCOMPARE(face->paintCount(), 1);
        QCOMPARE(prize->findChild<QObject *>("caption")->property("text"), "1234");
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(prize.get());
        QCOMPARE(accessible->text(QAccessible::Name), "Prize wheel. Result: 1234");
    }
};

PIROUETTE_TEST(WheelFaceTest)
#include "tst_wheel_face.moc"
