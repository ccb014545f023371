#pragma once

#include "types/curve_property.h"

#include <QColor>
#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace pirouette {

/// Draws a curve, x to the right and its value upwards. It is painted, so it is smooth in every renderer.
class PIROUETTE_EXPORT CurveView : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    /// Any curve. Linear by default.
    Q_PROPERTY(QJSValue curve READ curve WRITE setCurve NOTIFY curveChanged FINAL)
    /// Where a dot sits on the curve, 0..1. The default, -1, or any negative number shows none.
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged FINAL)
    /// Of the line and the dot.
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY styleChanged FINAL)
    /// Of the lines at the values 0 and 1.
    Q_PROPERTY(QColor guideColor READ guideColor WRITE setGuideColor NOTIFY styleChanged FINAL)
    /// Of the tint between the curve and the value 0, which fades toward 0. Default 0.25.
    Q_PROPERTY(double areaOpacity READ areaOpacity WRITE setAreaOpacity NOTIFY styleChanged FINAL)
    /// Default 2.
    Q_PROPERTY(double lineWidth READ lineWidth WRITE setLineWidth NOTIFY styleChanged FINAL)
    /// The room around the plot. Default 6.
    Q_PROPERTY(double padding READ padding WRITE setPadding NOTIFY styleChanged FINAL)
    /// The values at the plot's bottom and top. Unset, they take in 0, 1 and the whole curve.
    Q_PROPERTY(double minimum READ minimum WRITE setMinimum RESET resetMinimum NOTIFY rangeChanged FINAL)
    Q_PROPERTY(double maximum READ maximum WRITE setMaximum RESET resetMaximum NOTIFY rangeChanged FINAL)

public:
    explicit CurveView(QQuickItem *parent = nullptr);

    QJSValue curve() const { return m_curve.source(); }
    void setCurve(const QJSValue &curve);
    double progress() const { return m_progress; }
    void setProgress(double progress);
    QColor color() const { return m_color; }
    void setColor(const QColor &color) { restyle(m_color, color); }
    QColor guideColor() const { return m_guideColor; }
    void setGuideColor(const QColor &color) { restyle(m_guideColor, color); }
    double areaOpacity() const { return m_areaOpacity; }
    void setAreaOpacity(double opacity);
    double lineWidth() const { return m_lineWidth; }
    void setLineWidth(double width);
    double padding() const { return m_padding; }
    void setPadding(double padding);
    double minimum() const { return m_minimum.value_or(m_lowest); }
    void setMinimum(double minimum) { setBound("minimum", m_minimum, minimum); }
    void resetMinimum() { setBound("minimum", m_minimum, std::nullopt); }
    double maximum() const { return m_maximum.value_or(m_highest); }
    void setMaximum(double maximum) { setBound("maximum", m_maximum, maximum); }
    void resetMaximum() { setBound("maximum", m_maximum, std::nullopt); }

    void paint(QPainter *painter) override;

signals:
    void curveChanged();
    void progressChanged();
    void styleChanged();
    void rangeChanged();

private:
    template <typename Value>
    void restyle(Value &member, const Value &value)
    {
        if (std::exchange(member, value) == value)
            return;
        update();
        emit styleChanged();
    }

    void setBound(const char *name, std::optional<double> &bound, std::optional<double> value);
    void retrace();
    QPointF place(double x, double value) const;

    CurveProperty m_curve;
    QMetaObject::Connection m_shapeChanges;
    /// Painting may happen in the render thread, where a function must not be called.
    curves::Polyline m_trace{{{0, 0}, {1, 1}}};
    double m_lowest = 0;
    double m_highest = 1;
    std::optional<double> m_minimum;
    std::optional<double> m_maximum;
    double m_progress = -1;
    QColor m_color{0x6c, 0x7c, 0xff};
    QColor m_guideColor{0x80, 0x84, 0x90, 0x60};
    double m_areaOpacity = 0.25;
    double m_lineWidth = 2;
    double m_padding = 6;
};

} // namespace pirouette
