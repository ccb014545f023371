#include "controls/icon_painter.h"
#include "support/test_registry.h"

#include <QPainter>
#include <QTest>

using namespace pirouette;

class IconPainterTest : public QObject
{
    Q_OBJECT

    /// A square from 4 to 20 on the grid of 24, whose outline is 1.8 wide.
    static QImage square(const QColor &color, bool filled, int scale)
    {
        designer::IconPainter icon;
        icon.setSize({24, 24});
        icon.setProperty("path", "M4 4H20V20H4z");
        icon.setProperty("color", color);
        icon.setProperty("filled", filled);
        QImage image(24 * scale, 24 * scale, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.scale(scale, scale);
        icon.paint(&painter);
        painter.end();
        return image;
    }

private slots:
    void oneShapeServesEachColourFillAndSize()
    {
        QCOMPARE(square(Qt::red, true, 1).pixelColor(12, 12), QColor(Qt::red));
        QCOMPARE(square(Qt::blue, true, 1).pixelColor(12, 12), QColor(Qt::blue));
        QCOMPARE(square(QColor(0, 0, 255, 51), true, 1).pixelColor(12, 12).alpha(), 51);
        QCOMPARE(square(Qt::red, false, 1).pixelColor(12, 12).alpha(), 0);
        // Ten times as large, the outline runs from 31 to 49.
        const QImage large = square(Qt::red, false, 10);
        for (int x = 28; x < 52; ++x)
            QCOMPARE(large.pixelColor(x, 120).alpha() > 250, x >= 31 && x < 49);
    }
};

PIROUETTE_TEST(IconPainterTest)
#include "tst_icon_painter.moc"
