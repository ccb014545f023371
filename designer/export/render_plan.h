#pragma once

#include "format/scene.h"

#include <QSize>

#include <optional>

#include <QUrl>

namespace pirouette::designer {

/// Something that is done to the scene while it is recorded.
struct RenderCue {
    enum Kind { Set, Send, Click };

    /// How long before its time a click's press comes.
    static constexpr double pressLength = 100;

    Kind kind = Send;
    /// Of the variable, of what is sent, or of the item.
    QString name;
    /// As it was typed; in a plan, in the variable's type.
    QVariant value;
    /// Only a value that the variable starts with has none.
    std::optional<double> time;
    /// In a plan: the ids of the components that hold the item, from the outermost on, and then its own.
    QStringList path;
};

/// What a person asks of a render. Parts go by name, and whatever is empty or absent is chosen for them.
struct RenderRequest {
    QString output;
    QString timeline;
    /// Key → item name.
    QMap<QString, QString> references;
    QString wheel;
    std::optional<int> land;
    int seed = 1;
    std::optional<int> fps;
    std::optional<int> width;
    std::optional<double> duration;
    /// What the scene is laid over.
    QColor background;
    QList<RenderCue> cues;
    /// Whether custom items load their `preview`, which runs its code.
    bool allowsQml = false;
    /// How long each pausing marker holds its timeline.
    double hold = 0;
    /// Whether to run the scene as an application would, though no cue has a time.
    bool isWhole = false;
};

/// A request, checked against a scene, with everything decided.
struct RenderPlan {
    /// The scene as it is played: no marker pauses unless it has a `hold`, and its start plays only sounds, endless
    /// timelines and the chosen one, unless it `isInteractive`.
    format::Scene scene;
    /// Ids; either may be empty.
    QString timeline;
    QString wheel;
    std::optional<int> land;
    int seed = 1;
    int fps = 60;
    QSize size;
    QColor background;
    /// Absent if it depends on when the motion ends.
    std::optional<double> duration;
    /// Without a `duration`, it is recorded for at least this long.
    double leastDuration = 0;
    /// Whether the scene starts as in an application, and the recording follows its machines.
    bool isInteractive = false;
    QVariantMap initialVariables;
    QList<RenderCue> cues;
    bool allowsQml = false;
    double hold = 0;
};

/// Nothing, with `error` set, if the request does not suit the scene.
std::optional<RenderPlan> planRender(const format::Scene &scene, const QUrl &sceneUrl, const RenderRequest &request,
                                     QString *error);

} // namespace pirouette::designer
