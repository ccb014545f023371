#include "visuals/wheel/prize_wheel_part.h"

#include "visuals/wheel/wheel_painting.h"

namespace pirouette {

PrizeWheelPart::PrizeWheelPart(QQuickItem *parent) : PaintedDisc(parent)
{
    connect(this, &PrizeWheelPart::lookChanged, this, &PrizeWheelPart::repaint);
}

void PrizeWheelPart::paint(QPainter &painter, double radius)
{
    switch (m_kind) {
    case Rim:
        paintWheelRim(painter, radius, m_color, m_trimColor);
        break;
    case Hub:
    case PlainHub:
        paintWheelHub(painter, radius, m_color, m_trimColor, m_kind == PlainHub);
        break;
    case Pointer:
        paintWheelPointer(painter, radius, m_color, m_trimColor);
        break;
    case Highlight:
        paintWheelHighlight(painter, radius, m_wedge.x(), m_wedge.y(), m_trimColor);
        break;
    }
}

} // namespace pirouette
