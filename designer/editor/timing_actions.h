#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// Stretches, staggers and reverses parts of the current timeline, and inserts or removes time. Each is one undo step.
/// "The selection" is the selected parts, or with none, all the parts of the selected items.
class TimingActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// Neither counts the tail of a sound, which a stretch leaves as it is.
    Q_PROPERTY(double timelineLength READ timelineLength WRITE stretchTimeline NOTIFY changed FINAL)
    Q_PROPERTY(double selectionLength READ selectionLength WRITE stretchSelection NOTIFY changed FINAL)

public:
    enum Order { AsPicked, LeftToRight, TopToBottom };
    Q_ENUM(Order)

    using EditorClient::EditorClient;

    double timelineLength() const;
    void stretchTimeline(double length);
    double selectionLength() const;
    void stretchSelection(double length);

    Q_INVOKABLE void reverse();
    Q_INVOKABLE void stagger(double step, pirouette::designer::TimingActions::Order order);
    /// Both are at the playhead.
    Q_INVOKABLE void insertTime(double length);
    Q_INVOKABLE void removeTime(double length);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// The selection's parts, by the item that they move.
    QHash<QString, PartIds> partsByItem() const;
    PartIds selectedParts() const;
};

} // namespace pirouette::designer
