#pragma once

#include "core/export.h"
#include "core/spring/spring.h"

#include <variant>
#include <vector>

/// The kinds of curve, as plain values. Each call operator is the exact function, for x in 0..1.
namespace pirouette::curves {

struct Line {
    double operator()(double x) const { return x; }
    bool operator==(const Line &) const = default;
};

/// One of Qt's standard curves other than the line. Both enumerations are in Qt's order.
struct PIROUETTE_EXPORT Standard {
    enum class Family { Quad, Cubic, Quart, Quint, Sine, Expo, Circ, Elastic, Back, Bounce };
    enum class Mode { In, Out, InOut, OutIn };

    Family family = Family::Quad;
    Mode mode = Mode::In;
    /// Of Elastic and Bounce.
    double amplitude = 1;
    /// Of Elastic.
    double period = 0.3;
    /// Of Back.
    double overshoot = 1.70158;

    double operator()(double x) const;
    bool operator==(const Standard &) const = default;
};

/// Up to 1 and back, as one period of a cosine.
struct PIROUETTE_EXPORT Hump {
    double operator()(double x) const;
    bool operator==(const Hump &) const = default;
};

/// CSS's cubic-bezier(). Both x are in 0..1.
struct PIROUETTE_EXPORT Bezier {
    double x1 = 0;
    double y1 = 0;
    double x2 = 1;
    double y2 = 1;

    double operator()(double x) const;
    bool operator==(const Bezier &) const = default;
};

/// CSS's steps(). There is at least one jump.
struct PIROUETTE_EXPORT Steps {
    double count = 1;
    bool jumpsAtStart = false;
    bool jumpsAtEnd = true;

    double operator()(double x) const;
    bool operator==(const Steps &) const = default;
};

/// CSS's linear(): two or more points whose x never falls. The first and last piece go on beyond their points.
struct PIROUETTE_EXPORT Polyline {
    struct Point {
        double x = 0;
        double y = 0;

        bool operator==(const Point &) const = default;
    };
    std::vector<Point> points;

    double operator()(double x) const;
    bool operator==(const Polyline &) const = default;
};

/// Hermite keys: two or more, whose x rises. The first and last value hold beyond their keys.
struct PIROUETTE_EXPORT Keys {
    struct Key {
        double x = 0;
        double y = 0;
        double inSlope = 0;
        double outSlope = 0;

        bool operator==(const Key &) const = default;
    };
    std::vector<Key> keys;

    double operator()(double x) const;
    bool operator==(const Keys &) const = default;
};

/// A damped spring's way from 0 to 1, until it stays within a thousandth; what is then missing is spread over it.
class PIROUETTE_EXPORT SpringStep
{
public:
    explicit SpringStep(const Spring &spring);

    const Spring &spring() const { return m_spring; }
    double operator()(double x) const;
    bool operator==(const SpringStep &other) const { return m_spring == other.m_spring; }

private:
    Spring m_spring;
    SpringPath m_path;
    double m_seconds;
    double m_lastOffset;
};

/// Swings to either side of 0 that die away, steadily or (a punch) fast. The first reaches 1.
class PIROUETTE_EXPORT Wobble
{
public:
    Wobble(int swings, bool punch);

    int swings() const { return m_swings; }
    bool isPunch() const { return m_punch; }
    double operator()(double x) const;
    bool operator==(const Wobble &) const = default;

private:
    int m_swings;
    bool m_punch;
    double m_scale = 1;
};

struct PIROUETTE_EXPORT Shape {
    /// No value lies further from 0.
    static constexpr double maxValue = 1e12;

    std::variant<Line, Standard, Hump, Bezier, Steps, Polyline, Keys, SpringStep, Wobble> form;
    /// Gives 1 - f(x).
    bool reversed = false;

    double operator()(double x) const;
    bool operator==(const Shape &) const = default;
};

} // namespace pirouette::curves
