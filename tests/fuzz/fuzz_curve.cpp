#include "core/curves/curve_writer.h"
#include "format/curve_text.h"
#include "fuzz_support.h"

using namespace pirouette;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    QString error;
    const auto curve = format::readCurve(QString::fromUtf8(fuzz::inputBytes(data, size)), &error);
    require(curve.has_value() == error.isEmpty(), "there is a curve or an error");
    if (!curve) {
        require(error.size() < 400 && !error.contains(u'\n'), "an error is one short line");
        return 0;
    }

    const curves::Shape &shape = *curve->easing.shape();
    for (int sample = 0; sample <= 37; ++sample) {
        const double x = sample / 37.0;
        const double exact = shape(x);
        require(std::isfinite(exact), "every sample is finite");
        require(std::abs(curve->easing(x) - exact) <= 1e-8 * std::max(1.0, std::abs(exact)),
                "the table follows the exact function");
    }
    for (const double x : {5e-324, 1e-200, 1 - 1e-16})
        require(std::isfinite(curve->easing(x)), "samples next to the ends are finite");

    const auto again = format::readCurve(QString::fromStdString(curves::writeCurve(shape)), nullptr);
    require(again.has_value(), "a written curve can be read");
    return 0;
}
