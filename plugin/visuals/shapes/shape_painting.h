#pragma once

#include "visuals/pictures/rastered_item.h"

#include <QPainterPath>

namespace pirouette {

/// Paints an ellipse, a star or a path with as many pixels as the screen shows of it. Qt's Shape has jagged edges
/// before Qt 6.6. It is no part of the public API, and its properties are those of the scene's shapes.
class PirouetteShapePainting : public pirouette::RasteredItem
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(Form form MEMBER m_form NOTIFY changed FINAL)
    Q_PROPERTY(int points MEMBER m_points NOTIFY changed FINAL)
    Q_PROPERTY(double innerRadius MEMBER m_innerRadius NOTIFY changed FINAL)
    Q_PROPERTY(double rounding MEMBER m_rounding NOTIFY changed FINAL)
    Q_PROPERTY(QString path READ path WRITE setPath NOTIFY changed FINAL)
    Q_PROPERTY(QString fillMode MEMBER m_fillMode NOTIFY changed FINAL)
    Q_PROPERTY(QString fillRule MEMBER m_fillRule NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(QString gradient MEMBER m_gradient NOTIFY changed FINAL)
    Q_PROPERTY(QColor gradientColor MEMBER m_gradientColor NOTIFY changed FINAL)
    Q_PROPERTY(double borderWidth MEMBER m_borderWidth NOTIFY changed FINAL)
    Q_PROPERTY(QColor borderColor MEMBER m_borderColor NOTIFY changed FINAL)
    Q_PROPERTY(bool roundBorder MEMBER m_roundBorder NOTIFY changed FINAL)
    Q_PROPERTY(double trimStart MEMBER m_trimStart NOTIFY changed FINAL)
    Q_PROPERTY(double trimEnd MEMBER m_trimEnd NOTIFY changed FINAL)

public:
    enum Form { Ellipse, Star, Path };
    Q_ENUM(Form)

    explicit PirouetteShapePainting(QQuickItem *parent = nullptr);

    QString path() const { return m_path; }
    /// Text that cannot be read gets a warning at the parent item, and the old path stays.
    void setPath(const QString &text);

    /// Near its outline, or inside it. A line that is neither closed nor filled has no inside.
    bool contains(const QPointF &point) const override;

signals:
    void changed();

protected:
    void raster() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    double strokeWidth() const;
    QPainterPath outline() const;
    QBrush fill() const;
    void paint(QPainter &painter, double pixelsPerUnit) const;

    Form m_form = Ellipse;
    int m_points = 0;
    double m_innerRadius = 0;
    double m_rounding = 0;
    QString m_path;
    QPainterPath m_parsed;
    QString m_fillMode;
    QString m_fillRule;
    QColor m_color;
    QString m_gradient;
    QColor m_gradientColor;
    double m_borderWidth = 0;
    QColor m_borderColor;
    bool m_roundBorder = false;
    double m_trimStart = 0;
    double m_trimEnd = 1;
    /// Of the picture that shows; 0 if that is out of date.
    double m_paintedDensity = 0;
};

} // namespace pirouette
