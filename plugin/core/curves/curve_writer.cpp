#include "core/curves/curve_writer.h"

#include "core/curves/curve_names.h"

#include <sstream>
#include <utility>

namespace pirouette::curves {

namespace {

const NamedCurve *curveNamedFor(const Shape &shape)
{
    for (const NamedCurve &curve : namedCurves()) {
        if (*curve.easing.shape() == shape)
            return &curve;
    }
    return nullptr;
}

struct FormWriter {
    void operator()(const Line &) { out << "linear"; }
    void operator()(const Hump &) { out << "sine"; }

    void operator()(const Standard &curve)
    {
        out << curveNamedFor({Standard{curve.family, curve.mode}})->name;
        if (curve.family == Standard::Family::Back)
            out << '(' << curve.overshoot << ')';
        else if (curve.family == Standard::Family::Bounce)
            out << '(' << curve.amplitude << ')';
        else if (curve.family == Standard::Family::Elastic)
            out << '(' << curve.amplitude << ", " << curve.period << ')';
    }

    void operator()(const Bezier &curve)
    {
        out << "cubic-bezier(" << curve.x1 << ", " << curve.y1 << ", " << curve.x2 << ", " << curve.y2 << ')';
    }

    void operator()(const Steps &curve)
    {
        out << "steps(" << curve.count;
        if (curve.jumpsAtStart)
            out << (curve.jumpsAtEnd ? ", jump-both" : ", jump-start");
        else if (!curve.jumpsAtEnd)
            out << ", jump-none";
        out << ')';
    }

    void operator()(const Polyline &curve)
    {
        const char *before = "linear(";
        for (const Polyline::Point &point : curve.points)
            out << std::exchange(before, ", ") << point.y << ' ' << point.x * 100 << '%';
        out << ')';
    }

    void operator()(const Keys &curve)
    {
        const char *before = "keys(";
        for (const Keys::Key &key : curve.keys)
            out << std::exchange(before, ", ") << key.x << ' ' << key.y << ' ' << key.inSlope << ' ' << key.outSlope;
        out << ')';
    }

    void operator()(const SpringStep &curve)
    {
        const Spring &spring = curve.spring();
        out << "spring(" << spring.stiffness << ", " << spring.damping << ", " << spring.mass << ')';
    }

    void operator()(const Wobble &curve) { out << (curve.isPunch() ? "punch(" : "shake(") << curve.swings() << ')'; }

    std::ostream &out;
};

} // namespace

std::string writeCurve(const Shape &shape)
{
    if (const NamedCurve *named = curveNamedFor(shape))
        return named->name;
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out.precision(15);
    std::visit(FormWriter{out}, shape.form);
    return out.str();
}

} // namespace pirouette::curves
