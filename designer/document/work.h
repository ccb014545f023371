#pragma once

#include "format/scene_components.h"

namespace pirouette::designer {

/// All that the designer edits, as one value: a scene, and those of its components that have been made or opened.
struct Work {
    /// A component that is open.
    struct Opened {
        QUrl url;
        /// The id of the item by which it was opened, in the scene around it.
        QString instance;

        bool operator==(const Opened &) const = default;
    };

    format::Scene scene;
    /// These count in place of their files, and are saved with the scene.
    format::ComponentScenes drafts;
    /// From the outermost on. Each is a draft.
    QList<Opened> opened;

    /// The one that edits go to.
    const format::Scene &current() const { return opened.isEmpty() ? scene : *drafts.constFind(opened.last().url); }
    format::Scene &current() { return opened.isEmpty() ? scene : drafts[opened.last().url]; }
    /// Whatever is open.
    bool hasContentOf(const Work &other) const { return scene == other.scene && drafts == other.drafts; }
};

} // namespace pirouette::designer
