#pragma once

#include "types/timeline/timeline_director.h"

#include <QSet>

namespace pirouette {

struct TimelineDirector::Extras {
    /// From a file or a scene. What is declared in QML comes after it.
    format::Timeline timeline;
    ItemLookup lookup;
    /// Of a timeline that comes without its scene: the directors of those that it plays.
    std::vector<std::unique_ptr<TimelineDirector>> companions;
    QUrl source;
    QString timelineName;
    QString error;
    /// The keys and the sounds that it has warned of.
    QSet<QString> warned;
    MarkerObserver observer;
    std::shared_ptr<StateBlend> router;
    bool editing = false;
};

} // namespace pirouette
