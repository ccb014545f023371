#pragma once

#include "format/scene.h"

#include <QSet>

namespace pirouette::designer {

/// What is different in the editor since its last notice.
struct Change {
    enum Type {
        /// Another scene was opened.
        Replaced = 1 << 0,
        /// The scene's own fields, such as its size, or its fonts.
        SceneValues = 1 << 1,
        /// Which items there are, or their order, groups, names or locks.
        ItemList = 1 << 2,
        /// The properties, bindings or entries of `items`.
        ItemValues = 1 << 3,
        /// Which timelines there are, or their names or own fields.
        TimelineList = 1 << 4,
        /// Which tracks the current timeline has, or what they drive.
        TrackList = 1 << 5,
        /// The current timeline's clips, keys or markers, or anything of a timeline that it plays.
        Parts = 1 << 6,
        /// The markers of any timeline.
        Markers = 1 << 7,
        /// The reference keys of any timeline, or their stand-ins.
        References = 1 << 8,
        Triggers = 1 << 9,
        /// Any edit, undo or redo, whatever else it is.
        Edited = 1 << 10,

        Mode = 1 << 11,
        /// Another timeline is the current one. It comes with TrackList and Parts.
        CurrentTimeline = 1 << 12,
        ItemSelection = 1 << 13,
        /// The selected parts, or whether the timeline is where the user works.
        PartSelection = 1 << 14,
        Playhead = 1 << 15,
        /// The items that the preview gives the references.
        Cast = 1 << 16,
        /// The live scene, or the folder that its pictures come from.
        Stage = 1 << 17,

        Variables = 1 << 18,
        Machines = 1 << 19,
        /// The current machine, or its selected state or transition.
        MachineSelection = 1 << 20,
        /// A sound's file has been read.
        Sounds = 1 << 21,
    };
    Q_DECLARE_FLAGS(Types, Type)

    /// What may move the stage's items, or change their looks.
    static constexpr Types pose = Types::fromInt(Replaced | ItemList | ItemValues | TimelineList | TrackList | Parts |
                                                 Mode | Playhead | Cast | Stage | MachineSelection);
    /// What may change a trigger, a transition or a condition, or the words for one.
    static constexpr Types logic =
        Types::fromInt(Replaced | ItemList | TimelineList | Markers | Triggers | Variables | Machines);
    static constexpr Types everything = Types::fromInt(~0);

    Types types;
    /// The ids of the items whose values changed. With ItemList, any may have.
    QSet<QString> items;

    bool touches(Types any) const { return types.testAnyFlags(any); }
    bool touchesItem(const QString &id) const { return touches(ItemList) || items.contains(id); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Change::Types)

/// What an edit did, for an editor whose current timeline has that id.
Change changeBetween(const format::Scene &before, const format::Scene &after, const QString &timelineId);

} // namespace pirouette::designer
