#include "core/curves/curve_names.h"

#include "core/spelling.h"

#include <array>
#include <map>

namespace pirouette::curves {

namespace {

constexpr std::size_t qtCurveCount = 41;
constexpr std::size_t presetCount = 24;
constexpr std::array<std::string_view, 4> modeNames{"in", "out", "inOut", "outIn"};
constexpr std::array<std::string_view, 10> familyNames{"Quad", "Cubic", "Quart",   "Quint", "Sine",
                                                       "Expo", "Circ",  "Elastic", "Back",  "Bounce"};

std::vector<NamedCurve> listNamedCurves()
{
    std::vector<NamedCurve> list{{"linear", Easing()}};
    for (std::size_t family = 0; family < familyNames.size(); ++family) {
        for (std::size_t mode = 0; mode < modeNames.size(); ++mode) {
            const Standard curve{static_cast<Standard::Family>(family), static_cast<Standard::Mode>(mode)};
            list.push_back({std::string(modeNames[mode]).append(familyNames[family]), Easing(Shape{curve})});
        }
    }

    const auto qt = [&](std::string_view name) {
        return std::find_if(list.begin(), list.end(), [&](const NamedCurve &c) { return c.name == name; })->easing;
    };
    const auto preset = [&](const std::string &name, const Easing &easing) {
        list.push_back({name, easing});
        list.push_back({name + "Reverse", easing.reversed()});
    };
    preset("linear", Easing());
    preset("quadratic", qt("outQuad"));
    preset("cubic", qt("outCubic"));
    preset("quartic", qt("outQuart"));
    preset("quadraticDouble", qt("inOutQuad"));
    preset("cubicDouble", qt("inOutCubic"));
    preset("sine", Easing(Shape{Hump{}}));
    preset("sineDouble", qt("inOutSine"));
    preset("elastic", qt("inElastic"));
    preset("elasticDouble", qt("inOutElastic"));
    preset("bounce", qt("outBounce"));
    preset("bounceDouble", qt("inOutBounce"));

    list.push_back({"ease", Easing(Shape{Bezier{0.25, 0.1, 0.25, 1}})});
    list.push_back({"ease-in", Easing(Shape{Bezier{0.42, 0, 1, 1}})});
    list.push_back({"ease-out", Easing(Shape{Bezier{0, 0, 0.58, 1}})});
    list.push_back({"ease-in-out", Easing(Shape{Bezier{0.42, 0, 0.58, 1}})});
    list.push_back({"step-start", Easing(Shape{Steps{1, true, false}})});
    list.push_back({"step-end", Easing(Shape{Steps{1, false, true}})});
    return list;
}

using Spellings = std::map<std::string, const NamedCurve *, std::less<>>;

const Spellings &curveSpellings()
{
    static const Spellings spellings = [] {
        Spellings all;
        for (const NamedCurve &curve : namedCurves())
            all.emplace(foldName(curve.name), &curve);
        for (const NamedCurve &curve : qtCurves()) {
            all.emplace("ease" + foldName(curve.name), &curve);
            all.emplace("easing." + foldName(curve.name), &curve);
        }
        for (const NamedCurve &curve : presetCurves())
            all.emplace("curve." + foldName(curve.name), &curve);
        return all;
    }();
    return spellings;
}

} // namespace

std::span<const NamedCurve> namedCurves()
{
    static const std::vector<NamedCurve> list = listNamedCurves();
    return list;
}

std::span<const NamedCurve> qtCurves()
{
    return namedCurves().first(qtCurveCount);
}

std::span<const NamedCurve> presetCurves()
{
    return namedCurves().subspan(qtCurveCount, presetCount);
}

std::string foldName(std::string_view name)
{
    std::string folded;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z')
            folded += static_cast<char>(letter - 'A' + 'a');
        else if (std::string_view(" \t\r\n\f-_").find(letter) == std::string_view::npos)
            folded += letter;
    }
    return folded;
}

const NamedCurve *findCurve(std::string_view folded)
{
    const auto found = curveSpellings().find(folded);
    return found == curveSpellings().end() ? nullptr : found->second;
}

std::string nearestName(std::string_view folded, std::span<const std::string_view> functions)
{
    folded = folded.substr(0, 32);
    std::string_view nearest;
    std::size_t fewest = std::string_view::npos;
    const auto consider = [&](std::string_view spelling, std::string_view name) {
        if (const std::size_t edits = editsBetween(folded, spelling, fewest); edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    };
    // Other libraries put the family first, as in "back.out", and GSAP numbers the powers.
    for (std::size_t index = 0; index + 1 < qtCurveCount; ++index) {
        const std::size_t family = index / modeNames.size();
        const std::string mode = foldName(modeNames[index % modeNames.size()]);
        const std::string &name = qtCurves()[index + 1].name;
        consider(foldName(name), name);
        consider(foldName(familyNames[family]).append(".").append(mode), name);
        if (family < 4 && folded.starts_with("power"))
            consider("power" + std::to_string(family + 1) + "." + mode, name);
    }
    for (const auto &[spelling, curve] : curveSpellings())
        consider(spelling, curve->name);
    for (const std::string_view function : functions)
        consider(foldName(function), function);
    return std::string(nearest);
}

} // namespace pirouette::curves
