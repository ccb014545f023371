#include "controls/curves/curve_draft.h"

#include "controls/curves/curve_fitting.h"
#include "core/curves/curve_writer.h"
#include "format/curve_text.h"

#include <QPointF>

namespace pirouette::designer {

namespace {

/// Each key has three handles, in this order.
enum KeyHandle { InSlope, OutSlope, KeyItself, HandlesPerKey };

/// More could not be told apart on the plot.
constexpr std::size_t mostKeysWithHandles = 64;
constexpr double leastKeyGap = 0.005;

QString textOfShape(const curves::Shape &shape)
{
    return QString::fromStdString(curves::writeCurve(shape));
}

QVariantMap curveHandle(QPointF place, QPointF from, int key, const QString &name, bool shown = true)
{
    return {{"x", place.x()}, {"y", place.y()}, {"fromX", from.x()}, {"fromY", from.y()},
            {"key", key},     {"name", name},   {"shown", shown},    {"isKey", key >= 0 && place == from}};
}

struct CurveParameter {
    QString name;
    double from;
    double to;
    double step;
    int decimals;
};

/// Calls `visit(CurveParameter, double &value)` for each number of a shape, and keeps what it writes.
template <typename Visit>
void visitCurveParameters(curves::Shape &shape, Visit visit)
{
    using Family = curves::Standard::Family;
    if (auto *standard = std::get_if<curves::Standard>(&shape.form); standard && !shape.reversed) {
        if (standard->family == Family::Back)
            visit({CurveDraft::tr("Overshoot"), 0, 20, 0.02, 2}, standard->overshoot);
        if (standard->family == Family::Bounce)
            visit({CurveDraft::tr("Bounce height"), 0, 4, 0.01, 2}, standard->amplitude);
        if (standard->family == Family::Elastic) {
            visit({CurveDraft::tr("Amplitude"), 1, 10, 0.01, 2}, standard->amplitude);
            visit({CurveDraft::tr("Period"), 0.05, 2, 0.005, 3}, standard->period);
        }
    } else if (auto *steps = std::get_if<curves::Steps>(&shape.form)) {
        const double fewest = steps->jumpsAtStart || steps->jumpsAtEnd ? 1 : 2;
        visit({CurveDraft::tr("Steps"), fewest, 240, 1, 0}, steps->count);
    } else if (const auto *step = std::get_if<curves::SpringStep>(&shape.form)) {
        Spring spring = step->spring();
        visit({CurveDraft::tr("Stiffness"), 1, 5000, 2, 0}, spring.stiffness);
        visit({CurveDraft::tr("Damping"), 0.5, 500, 0.1, 1}, spring.damping);
        visit({CurveDraft::tr("Mass"), 0.05, 50, 0.01, 2}, spring.mass);
        shape.form = curves::SpringStep(spring);
    } else if (const auto *wobble = std::get_if<curves::Wobble>(&shape.form)) {
        double swings = wobble->swings();
        visit({CurveDraft::tr("Swings"), 1, 50, 1, 0}, swings);
        shape.form = curves::Wobble(static_cast<int>(swings), wobble->isPunch());
    }
}

} // namespace

void CurveDraft::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    m_easing = format::readCurve(text, nullptr).value_or(format::CurveText()).easing;
    m_bezier.reset();
    emit changed();
}

QString CurveDraft::errorIn(const QString &text) const
{
    QString error;
    if (!format::readCurve(text, &error))
        error[0] = error[0].toUpper();
    return error;
}

QString CurveDraft::identity() const
{
    return textOfShape(*m_easing.shape());
}

QString CurveDraft::title() const
{
    QString text = m_text.left(100).simplified();
    if (keys())
        return tr("%1 keys").arg(keys()->keys.size());
    if (const auto *line = std::get_if<curves::Polyline>(&m_easing.shape()->form))
        return tr("%1 points").arg(line->points.size());
    if (identity().startsWith(u"cubic-bezier"))
        return tr("Bézier %1").arg(identity().section(u'(', 1).chopped(1));
    return text.isEmpty() ? identity() : text;
}

const std::optional<curves::Bezier> &CurveDraft::bezier() const
{
    if (!m_bezier) {
        const bool isBezier = std::holds_alternative<curves::Bezier>(m_easing.shape()->form);
        m_bezier.emplace(isBezier || (!keys() && parameters().isEmpty()) ? closeBezier(m_easing) : std::nullopt);
    }
    return *m_bezier;
}

QString CurveDraft::form() const
{
    return keys() ? QStringLiteral("keys") : bezier() ? QStringLiteral("bezier") : QString();
}

QVariantList CurveDraft::handles() const
{
    if (const auto &curve = bezier()) {
        return {curveHandle({curve->x1, curve->y1}, {0, 0}, -1, tr("Start handle")),
                curveHandle({curve->x2, curve->y2}, {1, 1}, -1, tr("End handle"))};
    }
    QVariantList list;
    if (!keys() || keys()->keys.size() > mostKeysWithHandles)
        return list;
    int index = 0;
    for (const curves::Keys::Key &key : keys()->keys) {
        const QPointF place(key.x, key.y);
        const auto stem = [](double slope) { return QPointF(1, slope) * 0.16 / std::hypot(1, slope); };
        const int number = index + 1;
        list << curveHandle(place - stem(key.inSlope), place, index, tr("Slope into key %1").arg(number), index > 0)
             << curveHandle(place + stem(key.outSlope), place, index, tr("Slope out of key %1").arg(number),
                            &key != &keys()->keys.back())
             << curveHandle(place, place, index, tr("Key %1").arg(number));
        ++index;
    }
    return list;
}

QVariantList CurveDraft::parameters() const
{
    QVariantList list;
    curves::Shape shape = *m_easing.shape();
    visitCurveParameters(shape, [&](const CurveParameter &parameter, double value) {
        list << QVariantMap{{"name", parameter.name}, {"value", value},         {"from", parameter.from},
                            {"to", parameter.to},     {"step", parameter.step}, {"decimals", parameter.decimals}};
    });
    return list;
}

QString CurveDraft::withParameter(int index, double value) const
{
    curves::Shape shape = *m_easing.shape();
    visitCurveParameters(shape, [&](const CurveParameter &parameter, double &number) {
        if (index-- == 0 && std::isfinite(value))
            number = std::clamp(parameter.decimals == 0 ? std::round(value) : value, parameter.from, parameter.to);
    });
    return textOfShape(shape);
}

QString CurveDraft::withForm(const QString &form) const
{
    if (form == u"keys")
        return keys() ? m_text : textOfShape({nearestKeys(m_easing)});
    return textOfShape({bezier() ? *bezier() : nearestBezier(m_easing)});
}

QString CurveDraft::withHandleAt(int index, double x, double y, bool alone) const
{
    if (index < 0 || index >= handles().size() || !std::isfinite(x) || !std::isfinite(y))
        return m_text;
    if (std::optional<curves::Bezier> curve = bezier()) {
        (index == 0 ? curve->x1 : curve->x2) = tidyCurveNumber(std::clamp(x, 0.0, 1.0));
        (index == 0 ? curve->y1 : curve->y2) = tidyCurveNumber(y);
        return textOfShape({*curve});
    }

    curves::Keys curve = *keys();
    const auto key = curve.keys.begin() + index / HandlesPerKey;
    if (index % HandlesPerKey == KeyItself) {
        key->y = tidyCurveNumber(y);
        if (key != curve.keys.begin() && key + 1 != curve.keys.end()) {
            const double earliest = (key - 1)->x + leastKeyGap;
            const double latest = (key + 1)->x - leastKeyGap;
            if (earliest <= latest)
                key->x = tidyCurveNumber(std::clamp(x, earliest, latest));
        }
        return textOfShape({curve});
    }
    const bool isIn = index % HandlesPerKey == InSlope;
    const double run = isIn ? std::min(x - key->x, -0.005) : std::max(x - key->x, 0.005);
    const double slope = tidyCurveNumber(std::round((y - key->y) / run * 100) / 100);
    const bool together = !alone && key->inSlope == key->outSlope;
    if (isIn || together)
        key->inSlope = slope;
    if (!isIn || together)
        key->outSlope = slope;
    return textOfShape({curve});
}

QString CurveDraft::withKeyAt(double x) const
{
    if (std::isnan(x) || x <= 0 || x >= 1)
        return m_text;
    x = tidyCurveNumber(x);
    curves::Keys curve = keys() ? *keys() : nearestKeys(m_easing);
    auto &list = curve.keys;
    const auto next = std::find_if(list.begin(), list.end(), [&](auto &key) { return key.x > x - leastKeyGap; });
    if ((next == list.end() || next->x > x + leastKeyGap) && list.size() < mostKeysWithHandles)
        list.insert(next, keyOnCurve(m_easing, x));
    return textOfShape({curve});
}

QString CurveDraft::withoutKey(int key) const
{
    if (!keys() || key <= 0 || key + 1 >= std::ssize(keys()->keys))
        return m_text;
    curves::Keys curve = *keys();
    curve.keys.erase(curve.keys.begin() + key);
    return textOfShape({curve});
}

} // namespace pirouette::designer
