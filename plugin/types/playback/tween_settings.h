#pragma once

#include "core/sparse.h"
#include "engine/playback/node.h"
#include "types/curve_property.h"

#include <QPointer>

namespace pirouette {

class ChannelTable;

/// What a Procedure moves, and how; `Procedures.to` has the same. The functions warn at `owner`.
struct TweenSettings {
    /// What few procedures use, kept apart so that the others stay small.
    struct Rare {
        QVariant by;
        /// Set, even if empty, once `targets` is used.
        std::optional<QList<QPointer<QObject>>> targets;
        /// Its count is not set.
        Stagger stagger;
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
    /// A Repeater among other items is left out, as it only stands there to make them.
    static std::optional<QList<QPointer<QObject>>> readTargets(const QObject *owner, const QJSValue &list);

    /// The duration and the largest stagger.
    Nanos length() const;
    /// Null, after a warning, for bad input. `start` is used in place of `from`.
    std::unique_ptr<Node> build(const QObject *owner, ChannelTable &channels, Timing timing,
                                const QVariant &start) const;
    /// The ends of a procedure without targets. Empty, with the reason in `error`, if they do not fit.
    std::optional<Tween::Ends> bareEnds(const QVariant &start, QString *error) const;
    bool hasTargets() const { return target || (rare->targets && !rare->targets->isEmpty()); }

private:
    Stagger stagger() const;
};

} // namespace pirouette
