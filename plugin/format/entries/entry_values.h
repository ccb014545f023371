#pragma once

#include "core/wheel/wheel_segments.h"

#include <QColor>
#include <QList>
#include <QVariantMap>

/// A wheel's entry is a map with `label`, and perhaps `size`, `odds`, `color`, `image` and other roles.
namespace pirouette::format {

using Entries = QList<QVariantMap>;

constexpr int maxEntries = 250'000;
/// The largest size or odds. Sums of them stay exact enough, and finite.
constexpr double maxEntryWeight = 1e12;

namespace role {
inline const QString label = QStringLiteral("label");
inline const QString size = QStringLiteral("size");
inline const QString odds = QStringLiteral("odds");
inline const QString color = QStringLiteral("color");
inline const QString image = QStringLiteral("image");
} // namespace role

/// As text, whatever the model gave.
PIROUETTE_EXPORT QString entryLabel(const QVariantMap &entry);
/// `size` is 1 and `odds` is `size` where the entry has none. What is no number comes back as NaN.
PIROUETTE_EXPORT SegmentWeights entryWeights(const QVariantMap &entry);
/// Invalid where the entry has no colour of its own.
PIROUETTE_EXPORT QColor entryColor(const QVariantMap &entry);
/// The entry with its `label` as text, and with `size` and `odds` as numbers.
PIROUETTE_EXPORT QVariantMap completeEntry(QVariantMap entry);

/// What is wrong with the entry, naming the value and what is allowed; empty if nothing is.
PIROUETTE_EXPORT QString checkEntry(const QVariantMap &entry);

/// The arcs and chances of entries that `checkEntry` accepts.
PIROUETTE_EXPORT WheelSegments segmentsOf(const Entries &entries);

} // namespace pirouette::format
