#pragma once

#include <QColor>
#include <QQuickPaintedItem>

namespace pirouette::designer {

/// Draws SVG path data from a grid of 24 by 24, smooth at any size and with any renderer.
class IconPainter : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    /// Whether the outline is also filled.
    Q_PROPERTY(bool filled MEMBER m_filled NOTIFY changed FINAL)

public:
    explicit IconPainter(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    QString m_path;
    QColor m_color;
    bool m_filled = false;
};

} // namespace pirouette::designer
