#include "document/timeline/curve_edits.h"

#include "core/curves/curve_writer.h"
#include "format/curve_text.h"

#include <QStringList>

#include <cmath>

namespace pirouette::designer {

namespace {

/// The stretch of a curve between two inputs, as a curve of Hermite keys.
class CurveStretch
{
public:
    CurveStretch(Easing easing, double from, double to) : m_easing(std::move(easing)), m_from(from), m_to(to) {}

    format::CurveText curve() const
    {
        QList<double> inputs{0};
        fit(0, 1, inputs);
        QStringList keys;
        for (const double x : inputs) {
            const double in = slope(x, x > 0 ? -1 : 1);
            const double out = slope(x, x < 1 ? 1 : -1);
            keys.append(QStringList{QString::number(x, 'g', 12), brief(at(x)), brief(in), brief(out)}.join(u' '));
        }
        return curveCalled(QStringLiteral("keys(%1)").arg(keys.join(u", ")));
    }

private:
    static QString brief(double number) { return QString::number(std::round(number * 1e5) / 1e5 + 0.0, 'g', 10); }

    double at(double x) const { return m_easing(std::lerp(m_from, m_to, x)); }

    /// On one `side` (±1) of x. A jump counts as level, or the keys around it would overshoot.
    double slope(double x, int side) const
    {
        const double step = side * 1e-7;
        const double rise = (at(x + step) - at(x)) / step;
        return std::abs(rise) < 1e3 ? rise : 0;
    }

    /// Appends the inputs after `a`, up to `b`, that need a key.
    void fit(double a, double b, QList<double> &inputs) const
    {
        const double width = b - a;
        const double rise = at(b) - at(a);
        const double leaving = slope(a, 1) * width - rise;
        const double arriving = slope(b, -1) * width - rise;
        bool close = true;
        constexpr int samples = 23;
        for (int sample = 1; close && sample < samples; ++sample) {
            const double u = static_cast<double>(sample) / samples;
            const double hermite = at(a) + u * rise + u * (1 - u) * ((1 - u) * leaving - u * arriving);
            close = std::abs(hermite - at(a + u * width)) < 2e-4;
        }
        if (close || width < 1.0 / 1000) {
            inputs.append(b);
        } else {
            fit(a, a + width / 2, inputs);
            fit(a + width / 2, b, inputs);
        }
    }

    Easing m_easing;
    double m_from;
    double m_to;
};

/// Each turns a curve into its mirror image, or says that its kind has none.
bool mirrorForm(auto & /*form*/)
{
    return false;
}

bool mirrorForm(curves::Standard &curve)
{
    using enum curves::Standard::Mode;
    curve.mode = curve.mode == In ? Out : curve.mode == Out ? In : curve.mode;
    return true;
}

bool mirrorForm(curves::Bezier &curve)
{
    curve = {1 - curve.x2, 1 - curve.y2, 1 - curve.x1, 1 - curve.y1};
    return true;
}

bool mirrorForm(curves::Steps &curve)
{
    std::swap(curve.jumpsAtStart, curve.jumpsAtEnd);
    return true;
}

bool mirrorForm(curves::Polyline &curve)
{
    std::ranges::reverse(curve.points);
    for (curves::Polyline::Point &point : curve.points)
        point = {1 - point.x, 1 - point.y};
    return true;
}

bool mirrorForm(curves::Keys &curve)
{
    std::ranges::reverse(curve.keys);
    for (curves::Keys::Key &key : curve.keys)
        key = {1 - key.x, 1 - key.y, key.outSlope, key.inSlope};
    return true;
}

} // namespace

format::CurveText curveCalled(const QString &text)
{
    return format::readCurve(text, nullptr).value_or(format::CurveText());
}

format::CurveText curveOfShape(const curves::Shape &shape)
{
    return curveCalled(QString::fromStdString(curves::writeCurve(shape)));
}

format::CurveText stretchOfCurve(const Easing &easing, double from, double to)
{
    return CurveStretch(easing, from, to).curve();
}

format::CurveText mirroredCurve(const format::CurveText &curve)
{
    curves::Shape shape = *curve.easing.shape();
    if (shape == curves::Shape())
        return curve;
    if (!shape.reversed && std::visit([](auto &form) { return mirrorForm(form); }, shape.form))
        return curveOfShape(shape);
    return stretchOfCurve(curve.easing.reversed(), 1, 0);
}

} // namespace pirouette::designer
