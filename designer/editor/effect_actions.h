#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// Adds drawn borders, bursts, sounds and other timelines at the playhead. Each is one undo step, and selects what it
/// has made.
class EffectActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// The timelines that the current one may play, as choices.
    Q_PROPERTY(QVariantList nestable MEMBER m_nestable NOTIFY changed FINAL)
    /// Of the current item.
    Q_PROPERTY(bool canDraw MEMBER m_canDraw NOTIFY changed FINAL)
    Q_PROPERTY(bool canBurst MEMBER m_canBurst NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    /// These two are for the current item. This one keys the `trimEnd` of a shape's border.
    Q_INVOKABLE void draw();
    /// Keys the `progress` of sprites over their natural time.
    Q_INVOKABLE void burst();

    /// They follow one another.
    Q_INVOKABLE void addSounds(const QList<QUrl> &urls);
    /// If that timeline moves just one reference, the current item plays it.
    Q_INVOKABLE void nest(const QString &timelineId);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    void add(const QString &label, const std::function<PartIds(format::Timeline &, double start)> &make);
    /// From 0 to 1, at an even pace.
    void sweep(const QString &label, const QString &property, double duration);

    QVariantList m_nestable;
    bool m_canDraw = false;
    bool m_canBurst = false;
};

/// The timelines that the current one may play, as choices.
QVariantList nestableTimelines(const Editor &editor);

} // namespace pirouette::designer
