#include "support/test_registry.h"
#include "visuals/wheel/painted_disc.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGTexture>
#include <QTest>

using namespace pirouette;

/// LeakSanitizer is told to pass over textures, since Qt leaks its own. So those that Pirouette makes are counted here.
class TexturesTest : public QObject
{
    Q_OBJECT

    struct Textures : QList<QPointer<QSGTexture>> {
        qsizetype alive() const { return size() - count(nullptr); }
    };

    class WatchedDisc : public PaintedDisc
    {
    public:
        WatchedDisc(QQuickItem *parent, Textures &made) : PaintedDisc(parent), m_made(made) {}

    protected:
        void paint(QPainter &, double) override {}

        QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override
        {
            auto *node = static_cast<QSGImageNode *>(PaintedDisc::updatePaintNode(old, data));
            if (node && !m_made.contains(node->texture()))
                m_made.append(node->texture());
            return node;
        }

    private:
        Textures &m_made;
    };

private slots:
    void aDiscHoldsOneTextureWhileItShows()
    {
        Textures made;
        auto window = std::make_unique<QQuickWindow>();
        window->resize(100, 100);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        const auto show = [&](QQuickItem *disc, double side) {
            disc->setSize({side, side});
            window->grabWindow();
            return made.alive();
        };
        auto *disc = new WatchedDisc(window->contentItem(), made);
        QCOMPARE(show(disc, 20), 1);
        QCOMPARE(show(disc, 40), 1);
        QCOMPARE(show(disc, 0), 0);
        QCOMPARE(show(disc, 60), 1);
        delete disc;
        QCOMPARE(show(new WatchedDisc(window->contentItem(), made), 20), 1);
        window.reset();
        QCOMPARE(made.size(), 4);
        QCOMPARE(made.alive(), 0);
    }
};

PIROUETTE_TEST(TexturesTest)
#include "tst_textures.moc"
