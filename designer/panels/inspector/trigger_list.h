#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// The triggers that the inspector shows: those of the current item, or with none, all.
class TriggerList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// Each is { id, event, source, sources, action, target, targets, references }. `event` and `action` count as in
    /// `format::Trigger`, `sources` and `targets` are choices, and each reference is { key, item }.
    Q_PROPERTY(QVariantList triggers MEMBER m_triggers NOTIFY triggersChanged FINAL)
    /// Every item, as choices for a reference. Empty while no trigger has one.
    Q_PROPERTY(QVariantList items MEMBER m_items NOTIFY triggersChanged FINAL)

public:
    using EditorClient::EditorClient;

    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE void setEvent(const QString &id, int event);
    Q_INVOKABLE void setSource(const QString &id, const QString &source);
    Q_INVOKABLE void setAction(const QString &id, int action);
    Q_INVOKABLE void setTarget(const QString &id, const QString &target);
    /// An empty `item` leaves the key to its stand-in.
    Q_INVOKABLE void setReference(const QString &id, const QString &key, const QString &item);

signals:
    void triggersChanged();

protected:
    void attach() override;

private:
    void change(const QString &id, const std::function<void(format::Trigger &)> &change);
    void refresh();

    QVariantList m_triggers;
    QVariantList m_items;
};

} // namespace pirouette::designer
