#pragma once

#include "core/export.h"

#include <QImage>
#include <QQuickItem>

namespace pirouette {

/// An item that shows pixels, and so must know how large it really is on the screen.
class PIROUETTE_EXPORT RasteredItem : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit RasteredItem(QQuickItem *parent = nullptr);

protected:
    /// Device pixels for each unit of its size, under the scale and transforms of all that holds it. It moves in steps,
    /// so that a motion of `scale` rasters anew only a few times.
    double density() const { return m_density; }
    /// Takes the present density, and returns whether it has changed.
    bool measureDensity();
    /// Called at each polish, and just before a frame in which the density has changed.
    virtual void raster() = 0;
    /// Draws `image` over `area` from now on, or nothing if it is null.
    void showImage(const QImage &image, const QRectF &area);

    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void follow(QQuickWindow *window);

    QMetaObject::Connection m_frames;
    double m_density = 1;
    QImage m_shownImage;
    QRectF m_shownArea;
    bool m_isUploaded = false;
};

/// The next power of √2.
double roundUpToStep(double value);

} // namespace pirouette
