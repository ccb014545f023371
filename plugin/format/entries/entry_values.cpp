#include "format/entries/entry_values.h"

#include <cmath>

namespace pirouette::format {

namespace {

bool isUnsetRole(const QVariant &value)
{
    return value.isNull() || (value.typeId() == QMetaType::QString && value.toString().isEmpty());
}

double weightOr(const QVariant &value, double fallback)
{
    if (isUnsetRole(value))
        return fallback;
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber ? number : std::nan("");
}

} // namespace

QString entryLabel(const QVariantMap &entry)
{
    return entry.value(role::label).toString();
}

SegmentWeights entryWeights(const QVariantMap &entry)
{
    const double size = weightOr(entry.value(role::size), 1);
    return {size, weightOr(entry.value(role::odds), size)};
}

QColor entryColor(const QVariantMap &entry)
{
    const QVariant color = entry.value(role::color);
    return color.typeId() == QMetaType::QColor ? color.value<QColor>() : QColor::fromString(color.toString());
}

QVariantMap completeEntry(QVariantMap entry)
{
    const SegmentWeights weights = entryWeights(entry);
    entry.insert(role::label, entryLabel(entry));
    entry.insert(role::size, weights.size);
    entry.insert(role::odds, weights.odds);
    return entry;
}

QString checkEntry(const QVariantMap &entry)
{
    const auto fault = [&](const QString &name, const char *allowed) {
        return QStringLiteral("%1 cannot be \"%2\": it must be %3")
            .arg(name, entry.value(name).toString().left(40), QLatin1String(allowed));
    };
    const auto [size, odds] = entryWeights(entry);
    if (std::isnan(size) || size <= 0 || size > maxEntryWeight)
        return fault(role::size, "a number above 0, up to 1e12 (an entry that must not win has odds 0)");
    if (std::isnan(odds) || odds < 0 || odds > maxEntryWeight)
        return fault(role::odds, "a number from 0 to 1e12");
    const QVariant color = entry.value(role::color);
    if (!isUnsetRole(color) && color.typeId() != QMetaType::QColor && !entryColor(entry).isValid())
        return fault(role::color, "a colour such as #e8505b or tomato");
    return {};
}

WheelSegments segmentsOf(const Entries &entries)
{
    std::vector<SegmentWeights> weights;
    weights.reserve(entries.size());
    for (const QVariantMap &entry : entries)
        weights.push_back(entryWeights(entry));
    return WheelSegments(weights);
}

} // namespace pirouette::format
