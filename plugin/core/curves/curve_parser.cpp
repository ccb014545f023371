#include "core/curves/curve_parser.h"

#include "core/curves/curve_names.h"
#include "core/curves/curve_scanner.h"

#include <array>
#include <limits>

namespace pirouette::curves {

namespace {

constexpr std::array<std::string_view, 6> functionNames{"cubic-bezier", "steps", "keys", "spring", "shake", "punch"};

bool beginsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// The grammar. Each `read…` for a kind of curve begins after the opening bracket and stops before the closing one.
class CurveGrammar
{
public:
    explicit CurveGrammar(Scanner &scanner) : m_in(scanner) {}

    Easing readAll()
    {
        if (m_in.atEnd())
            return {};
        Easing easing = readCurve();
        m_in.take(';');
        if (!m_in.atEnd())
            m_in.failExpecting("the end of the curve");
        return easing;
    }

private:
    Easing readCurve()
    {
        const std::size_t start = m_in.position();
        const std::string_view written = m_in.name();
        const std::string name = foldName(written);
        const NamedCurve *named = findCurve(name);
        if (written.empty()) {
            m_in.failExpecting("a name such as outCubic");
        } else if (!named && std::none_of(functionNames.begin(), functionNames.end(),
                                          [&](auto f) { return foldName(f) == name; })) {
            m_in.fail(start, "no curve is called " + quotedExcerpt(written) + "; did you mean " +
                                 quotedExcerpt(nearestName(name, functionNames)) + "?");
        } else if (m_in.take('(')) {
            Shape shape = readArguments(name, named);
            m_in.expect(')', "\")\"");
            return m_in.fault() ? Easing() : Easing(std::move(shape));
        } else if (named) {
            return named->easing;
        } else if (name == "spring") {
            return Easing(Shape{SpringStep(Spring{})});
        } else if (name == "shake" || name == "punch") {
            return Easing(Shape{Wobble(defaultSwings, name == "punch")});
        } else {
            m_in.failExpecting("\"(\" and the numbers of " + quotedExcerpt(written));
        }
        return {};
    }

    Shape readArguments(const std::string &name, const NamedCurve *named)
    {
        if (name == "cubicbezier")
            return {readBezier()};
        if (name == "steps")
            return {readSteps()};
        if (name == "linear")
            return {readPolyline()};
        if (name == "keys")
            return {readKeys()};
        if (name == "spring")
            return {readSpring()};
        if (!named)
            return {Wobble(m_in.isAt(')') ? defaultSwings : readSwings(), name == "punch")};

        Shape shape = *named->easing.shape();
        auto *standard = std::get_if<Standard>(&shape.form);
        if (!standard || standard->family < Standard::Family::Elastic)
            m_in.fail(m_in.position(), named->name + " takes no numbers");
        else if (!m_in.isAt(')'))
            readParameters(*standard);
        return shape;
    }

    void readParameters(Standard &curve)
    {
        if (curve.family == Standard::Family::Back) {
            curve.overshoot = readWithin(0, maxNumber, "the overshoot must be 0 or more");
            return;
        }
        curve.amplitude = readWithin(0, maxNumber, "the amplitude must be 0 or more");
        if (curve.family == Standard::Family::Elastic && m_in.take(','))
            curve.period = readWithin(1e-6, maxNumber, "the period must be 1e-6 or more");
    }

    Bezier readBezier()
    {
        const auto readX = [&] {
            const Scanner::Number x = readPlain();
            if (x.value < 0 || x.value > 1)
                m_in.fail(x.position, "the first and third number of cubic-bezier must be from 0 to 1");
            return x.value;
        };
        constexpr std::string_view comma = "\",\" (cubic-bezier takes four numbers)";
        Bezier curve;
        curve.x1 = readX();
        m_in.expect(',', comma);
        curve.y1 = readPlain().value;
        m_in.expect(',', comma);
        curve.x2 = readX();
        m_in.expect(',', comma);
        curve.y2 = readPlain().value;
        return curve;
    }

    Steps readSteps()
    {
        const Scanner::Number count = readPlain();
        Steps curve{.count = count.calculated ? std::max(std::floor(count.value + 0.5), 1.0) : count.value};
        if (curve.count < 1 || !(count.whole || count.calculated))
            m_in.fail(count.position, "the number of steps must be a whole number, 1 or more");
        if (!m_in.take(','))
            return curve;

        const std::size_t start = m_in.position();
        const std::string jump = foldName(m_in.name());
        curve.jumpsAtStart = jump == "jumpstart" || jump == "start" || jump == "jumpboth";
        curve.jumpsAtEnd = jump == "jumpend" || jump == "end" || jump == "jumpboth";
        if (curve.jumpsAtStart || curve.jumpsAtEnd)
            return curve;
        if (jump != "jumpnone")
            m_in.fail(start, "expected jump-start, jump-end, jump-none, jump-both, start or end");
        else if (curve.count < 2)
            m_in.fail(count.position, "jump-none needs 2 steps or more");
        return curve;
    }

    /// One stop of linear(): a value, with up to two percentages before it or after it.
    void readStop(std::vector<Polyline::Point> &points)
    {
        const std::size_t start = m_in.position();
        std::optional<double> value;
        std::vector<double> places;
        bool valueIsLast = false;
        do {
            const Scanner::Number number = m_in.number();
            if (number.percent ? valueIsLast || places.size() == 2 : value.has_value()) {
                m_in.fail(number.position, "a point is one number, with up to two percentages before or after it");
            } else if (number.percent) {
                places.push_back(number.value / 100);
            } else {
                value = number.value;
                valueIsLast = !places.empty();
            }
        } while (!atEndOfItem());
        if (!value)
            m_in.fail(start, "a point needs a number beside its percentage");
        if (places.empty())
            places.push_back(std::numeric_limits<double>::quiet_NaN());
        for (const double place : places)
            points.push_back({place, value.value_or(0)});
        checkCount(points.size(), start);
    }

    Polyline readPolyline()
    {
        std::vector<Polyline::Point> points;
        readStop(points);
        m_in.expect(',', "\",\" (linear takes two points or more)");
        do {
            readStop(points);
        } while (m_in.take(','));

        // As CSS places them: no point lies before an earlier one, and those without a place are spread evenly.
        if (std::isnan(points.front().x))
            points.front().x = 0;
        if (std::isnan(points.back().x))
            points.back().x = 1;
        std::size_t placed = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (std::isnan(points[i].x))
                continue;
            points[i].x = std::max(points[i].x, points[placed].x);
            for (std::size_t between = placed + 1; between < i; ++between) {
                const double share = static_cast<double>(between - placed) / static_cast<double>(i - placed);
                points[between].x = std::lerp(points[placed].x, points[i].x, share);
            }
            placed = i;
        }
        return {std::move(points)};
    }

    Keys readKeys()
    {
        Keys curve;
        do {
            const std::size_t start = m_in.position();
            Keys::Key key;
            key.x = readWithin(0, 1, "a key's x must be from 0 to 1");
            if (!curve.keys.empty() && key.x <= curve.keys.back().x)
                m_in.fail(start, "a key's x must be greater than that of the key before it");
            key.y = readPlain().value;
            key.inSlope = atEndOfItem() ? 0 : readPlain().value;
            key.outSlope = atEndOfItem() ? key.inSlope : readPlain().value;
            curve.keys.push_back(key);
            checkCount(curve.keys.size(), start);
        } while (m_in.take(','));
        if (curve.keys.size() < 2)
            m_in.failExpecting("\",\" (keys takes two keys or more)");
        return curve;
    }

    SpringStep readSpring()
    {
        const auto read = [&](const std::string &what) {
            return readWithin(Spring::smallest, Spring::largest, "the " + what + " must be 1e-6 or more");
        };
        Spring spring;
        if (!m_in.isAt(')'))
            spring.stiffness = read("stiffness");
        if (m_in.take(','))
            spring.damping = read("damping");
        if (m_in.take(','))
            spring.mass = read("mass");
        return SpringStep(spring);
    }

    int readSwings()
    {
        const std::size_t start = m_in.position();
        const std::string rule = "the number of swings must be a whole number from 1 to " + std::to_string(maxSwings);
        const double swings = readWithin(1, maxSwings, rule);
        if (swings != std::floor(swings))
            m_in.fail(start, rule);
        return static_cast<int>(swings);
    }

    Scanner::Number readPlain()
    {
        const Scanner::Number number = m_in.number();
        if (number.percent)
            m_in.fail(number.position, "expected a number, but found a percentage");
        return number;
    }

    /// The result is in the range even after a fault.
    double readWithin(double lowest, double highest, std::string_view rule)
    {
        const Scanner::Number number = readPlain();
        if (number.value < lowest || number.value > highest)
            m_in.fail(number.position, std::string(rule));
        return std::clamp(number.value, lowest, highest);
    }

    bool atEndOfItem() { return m_in.atEnd() || m_in.isAt(',') || m_in.isAt(')'); }

    void checkCount(std::size_t count, std::size_t position)
    {
        if (count > maxPoints)
            m_in.fail(position, "a curve may have " + std::to_string(maxPoints) + " points at most");
    }

    static constexpr int defaultSwings = 4;

    Scanner &m_in;
};

} // namespace

std::string quotedExcerpt(std::string_view text)
{
    std::string shown = "\"";
    for (const char byte : text) {
        if (shown.size() > (beginsCharacter(byte) ? 60U : 64U))
            return shown + "...\"";
        shown += static_cast<unsigned char>(byte) < 0x20 ? ' ' : byte;
    }
    return shown + '"';
}

std::optional<Easing> parseCurve(std::string_view text, ParseError *error)
{
    Scanner scanner(text);
    if (text.size() > maxTextLength)
        scanner.fail(maxTextLength, "a curve may be " + std::to_string(maxTextLength) + " characters long at most");
    Easing easing = CurveGrammar(scanner).readAll();
    const auto &fault = scanner.fault();
    if (!fault)
        return easing;
    if (error) {
        const std::string_view read = text.substr(0, fault->position);
        const auto before = std::count_if(read.begin(), read.end(), beginsCharacter);
        *error = {static_cast<std::size_t>(before) + 1, fault->cause};
    }
    return std::nullopt;
}

} // namespace pirouette::curves
