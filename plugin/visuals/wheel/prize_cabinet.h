#pragma once

#include "visuals/pictures/rastered_item.h"

namespace pirouette {

/// The frame of a PrizeReel or a PrizeGrid, with its lamps. It is open in the middle. It is no part of the public API.
class PirouettePrizeCabinet : public pirouette::RasteredItem
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor trimColor MEMBER m_trimColor NOTIFY lookChanged FINAL)
    /// From the item's edge to the opening, in pixels.
    Q_PROPERTY(double thickness MEMBER m_thickness NOTIFY lookChanged FINAL)

public:
    explicit PirouettePrizeCabinet(QQuickItem *parent = nullptr);

signals:
    void lookChanged();

protected:
    void raster() override;

private:
    QColor m_color;
    QColor m_trimColor;
    double m_thickness = 0;
};

} // namespace pirouette
