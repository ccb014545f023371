#pragma once

#include "document/timeline/timeline_queries.h"

#include <functional>

/// Ready-made motions. Each leaves ordinary keys and clips.
namespace pirouette::designer {

/// The item that gets a preset, and when.
struct PresetSubject {
    format::Timeline &timeline;
    const format::Item &item;
    double start;
    /// The value that a property shows at `start`.
    std::function<QVariant(const QString &property)> shown;
};

struct Preset {
    QString name;
    /// "entrance", "exit" or "emphasis".
    QString role;
    QString label;
    /// Returns the ids of the parts that it has added.
    std::function<PartIds(const PresetSubject &)> add;
    /// It suits the items that can key this.
    QString property = QStringLiteral("opacity");
};

const QList<Preset> &presets();

} // namespace pirouette::designer
