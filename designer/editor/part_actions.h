#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// What menus, keys and tool bars do to clips, keys and markers. Each is one undo step, and whatever is added goes at
/// the playhead.
class PartActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool clipSelected MEMBER m_clipSelected NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    /// Keys the value that the stage shows, or removes the key that is here.
    Q_INVOKABLE void toggleKey(const QString &itemId, const QString &property);
    /// Keys the values that the stage shows, and selects the keys.
    Q_INVOKABLE void addKeys(const QString &itemId, const QStringList &properties);
    /// Keys what is already keyed on the selected items; else their position, or their opacity if clips move them.
    Q_INVOKABLE void keySelectedItems();
    Q_INVOKABLE void addClipFor(const QString &itemId);
    Q_INVOKABLE void addMarkerHere();
    /// The selected clips under the playhead; else those of the selected items; else all.
    Q_INVOKABLE void split();
    Q_INVOKABLE void removeTracks(const QStringList &trackIds);

    Q_INVOKABLE void cut();
    Q_INVOKABLE void copy();
    /// False, with nothing done, outside Animate or if the clipboard holds no parts.
    Q_INVOKABLE bool paste();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void selectAll();

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// Those of the `triggers` that the scene lacks are added, for the copies of their markers.
    void insert(const QString &label, const format::Timeline &parts, double time,
                const QList<format::Trigger> &triggers = {});

    format::Timeline m_copied;
    /// Those that went with the markers that were cut.
    QList<format::Trigger> m_cutTriggers;
    bool m_clipSelected = false;
};

} // namespace pirouette::designer
