#pragma once

#include "core/sparse.h"
#include "engine/playback/node.h"
#include "types/curve_property.h"
#include "types/path_property.h"
#include "types/playback/tween_ends.h"

#include <QPointer>

namespace pirouette {

class ChannelTable;
struct PlaySettings;

/// What a `ProcedureSequence on x` moves. Its children that name no target or property take these.
struct Subject {
    QPointer<QObject> target;
    QString property;
};

/// What a Procedure moves, and how; `Procedures.to` has the same. The functions warn at `owner`.
struct TweenSettings {
    /// What few procedures use, kept apart so that the others stay small.
    struct Rare {
        QVariant by;
        /// Set, even if empty, once `targets` is used.
        std::optional<QList<QPointer<QObject>>> targets;
        /// Its count is not set.
        Stagger stagger;
        QList<double> times;
        PathProperty path;
        /// What `ask` has got for each target.
        QList<GivenEnds> answers;
        Mixing colours = Mixing::Srgb;
        Turning turning = Turning::Numerical;
        bool orient = false;
        bool additive = false;
    };

    /// What a run is built with, beyond these settings.
    struct Context {
        const QObject *owner;
        ChannelTable &channels;
        const PlaySettings &play;
        /// In place of `from`.
        QVariant start;
        Subject subject;
        /// Runs with the same key, unless it is null, move the same additive layers.
        const void *layerKey = nullptr;
    };

    double duration = 250;
    CurveProperty curve;
    QVariant from;
    QVariant to;
    QPointer<QObject> target;
    QString property;
    Sparse<Rare> rare;

    /// The objects in an array or a list property. Empty, after a warning, if there is anything else.
    /// A Repeater among other items is left out, as it only stands there to make them.
    static std::optional<QList<QPointer<QObject>>> readTargets(const QObject *owner, const QJSValue &list);
    /// Empty, after a warning, unless they are two or more numbers that rise within 0..1, or none.
    static std::optional<QList<double>> readTimes(const QObject *owner, const QVariant &list);

    /// The duration and the largest stagger.
    Nanos length() const;
    /// Calls the functions among its values, for `build`. They may do anything. False, after a warning, if one fails or
    /// destroys the owner, which these settings must not outlive.
    bool ask(const QObject *owner, const Subject &subject);
    /// Null, after a warning, for bad input. It runs no user's code but a curve.
    std::unique_ptr<Node> build(const Context &context) const;
    /// The ends of a procedure without targets. Empty, with the reason in `error`, if they do not fit.
    std::optional<Tween::Ends> bareEnds(const QVariant &start, QString *error) const;
    bool hasTargets() const { return target || (rare->targets && !rare->targets->isEmpty()); }

private:
    using Targets = QVarLengthArray<QObject *, 1>;

    Stagger stagger() const;
    Targets targetsWith(const Subject &subject) const;
    /// Replaces `all` by what is asked of each property.
    bool listEnds(EndsList &all, GivenEnds given, const Subject &subject, QString *error) const;
    bool addEnds(Tween &tween, const PropertyEnds &asked, ValueKind kind, bool isAlone, QString *error) const;
    bool addOutputs(Tween &tween, std::vector<Output> &outputs, const Targets &targets, const Context &context,
                    QString *error) const;
};

} // namespace pirouette
