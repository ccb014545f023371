#pragma once

#include "controls/keying.h"
#include "editor/editor.h"

namespace pirouette::designer {

/// One row of the timeline: an item with its clips, one of its other tracks, or a track that has no item.
struct LaneRow {
    /// The same for all the rows of one target.
    QString group;
    QString item;
    QString label;
    /// Empty in a row of clips.
    QString property;
    /// The index of the track that it draws; -1 for an item that has no track for clips.
    qsizetype track = -1;
    /// In an item's own row: the indices of the tracks of its nested rows.
    QList<qsizetype> children;
    /// False in an item's own row. Besides properties, a file may give an item further tracks of clips.
    bool nested = false;
    bool reference = false;
    bool folded = false;
    bool selected = false;
};

/// A row, for a LaneLabel.
struct LaneLabelRow {
    Q_GADGET
    Q_PROPERTY(int lane MEMBER lane)
    Q_PROPERTY(QString group MEMBER group)
    Q_PROPERTY(QString itemId MEMBER itemId)
    Q_PROPERTY(QString propertyName MEMBER propertyName)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString iconName MEMBER iconName)
    Q_PROPERTY(QStringList trackIds MEMBER trackIds)
    Q_PROPERTY(pirouette::designer::Keying::State keying MEMBER keying)
    Q_PROPERTY(bool isItem MEMBER isItem)
    Q_PROPERTY(bool nested MEMBER nested)
    Q_PROPERTY(bool reference MEMBER reference)
    Q_PROPERTY(bool foldable MEMBER foldable)
    Q_PROPERTY(bool folded MEMBER folded)
    Q_PROPERTY(bool selected MEMBER selected)

public:
    bool operator==(const LaneLabelRow &) const = default;

    int lane = 0;
    QString group;
    QString itemId;
    QString propertyName;
    QString label;
    QString iconName;
    QStringList trackIds;
    Keying::State keying = Keying::Unkeyable;
    bool isItem = false;
    bool nested = false;
    bool reference = false;
    bool foldable = false;
    bool folded = false;
    bool selected = false;
};

/// The current timeline's rows, without the nested ones of the `folded` groups.
QList<LaneRow> lanesOf(const Editor &editor, const QSet<QString> &folded);

LaneLabelRow labelOfLane(const Editor &editor, const LaneRow &lane, int index);

} // namespace pirouette::designer
