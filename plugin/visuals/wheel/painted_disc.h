#pragma once

#include "visuals/pictures/rastered_item.h"

#include <QImage>

class QPainter;

namespace pirouette {

/// A square picture that is painted once and then only moved. Unlike a QQuickPaintedItem, it stays smooth when the
/// software renderer turns it, and it paints on the GUI thread.
class PIROUETTE_EXPORT PaintedDisc : public pirouette::RasteredItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit PaintedDisc(QQuickItem *parent = nullptr);

    /// How often it has been painted.
    int paintCount() const { return m_paintCount; }

protected:
    /// The painter's origin is the centre.
    virtual void paint(QPainter &painter, double radius) = 0;
    void repaint();

    void raster() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    QImage m_image;
    bool m_needsPaint = true;
    bool m_needsUpload = false;
    int m_paintCount = 0;
};

} // namespace pirouette
