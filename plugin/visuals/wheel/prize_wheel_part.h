#pragma once

#include "visuals/wheel/painted_disc.h"

namespace pirouette {

/// One painted layer of PrizeWheel, other than its face. It is no part of the public API.
class PrizeWheelPart : public pirouette::PaintedDisc
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(Kind kind MEMBER m_kind NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor trimColor MEMBER m_trimColor NOTIFY lookChanged FINAL)
    /// The wedge that a highlight leaves bright: its start and its span.
    Q_PROPERTY(QPointF wedge MEMBER m_wedge NOTIFY lookChanged FINAL)

public:
    enum Kind : int { Rim, Hub, PlainHub, Pointer, Highlight };
    Q_ENUM(Kind)

    explicit PrizeWheelPart(QQuickItem *parent = nullptr);

signals:
    void lookChanged();

protected:
    void paint(QPainter &painter, double radius) override;

private:
    Kind m_kind = Rim;
    QColor m_color;
    QColor m_trimColor;
    QPointF m_wedge;
};

} // namespace pirouette
