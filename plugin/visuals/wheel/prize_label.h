#pragma once

#include "visuals/pictures/rastered_item.h"

#include <QFont>

namespace pirouette {

/// Plain text that is wrapped, shrunk and at last elided to fit, as on a wheel. It is no part of the public API.
class PirouettePrizeLabel : public pirouette::RasteredItem
{
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QString text MEMBER m_text NOTIFY lookChanged FINAL)
    /// Its family and weight.
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    Q_PROPERTY(bool outlined MEMBER m_outlined NOTIFY lookChanged FINAL)
    /// In pixels, if it fits.
    Q_PROPERTY(double largestSize MEMBER m_largestSize NOTIFY lookChanged FINAL)

public:
    explicit PirouettePrizeLabel(QQuickItem *parent = nullptr);

signals:
    void lookChanged();

protected:
    void raster() override;

private:
    QString m_text;
    QFont m_font;
    QColor m_color;
    bool m_outlined = false;
    double m_largestSize = 0;
};

/// The size below which a label in such a box is elided instead.
double smallestSizeIn(QSizeF box);

} // namespace pirouette
