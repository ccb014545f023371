#pragma once

#include "core/sparse.h"
#include "engine/playback/tween.h"
#include "types/curve_property.h"

#include <QPointer>

namespace pirouette {

class ChannelTable;

/// What a Procedure moves, and how; `Procedures.to` has the same. The functions warn at `owner`.
struct TweenSettings {
    enum class StaggerFrom : std::uint8_t { First, Last, Center };

    /// What few procedures use, kept apart so that the others stay small.
    struct Rare {
        QVariant by;
        /// Set, even if empty, once `targets` is used.
        std::optional<QList<QPointer<QObject>>> targets;
        double stagger = 0;
        StaggerFrom staggerFrom = StaggerFrom::First;
        Mixing colours = Mixing::Srgb;
    };

    double duration = 250;
    CurveProperty curve;
    QVariant from;
    QVariant to;
    QPointer<QObject> target;
    QString property;
    Sparse<Rare> rare;

    /// Whether a plain value can be a `from`, `to` or `by`: unset, something that mixes, or a map of such.
    static bool checkEnd(const QObject *owner, const char *name, const QVariant &value);
    /// The objects in an array or a list property. Empty, after a warning, if there is anything else.
    static std::optional<QList<QPointer<QObject>>> readTargets(const QObject *owner, const QJSValue &list);

    /// The duration and the largest stagger.
    Nanos length() const;
    /// Empty, after a warning, for bad input. `start`, if valid, is used in place of `from`.
    std::vector<Tween::Strand> strands(const QObject *owner, ChannelTable &channels, const QVariant &start) const;
    std::unique_ptr<Tween> build(const QObject *owner, ChannelTable &channels, const Timing &timing,
                                 const QVariant &start) const;
    /// The one strand of a procedure without targets. Empty, with the reason in `error`, if its ends do not fit.
    std::optional<Tween::Strand> bareStrand(const QVariant &start, QString *error) const;
    bool hasTargets() const { return target || (rare->targets && !rare->targets->isEmpty()); }

private:
    Nanos offsetOf(qsizetype index, qsizetype count) const;
};

} // namespace pirouette
