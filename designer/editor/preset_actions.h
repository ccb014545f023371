#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// Gives the selected items a preset at the playhead, or plays one on the stage without changing the scene.
class PresetActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// The names of the presets that suit a selected item.
    Q_PROPERTY(QStringList suitable MEMBER m_suitable NOTIFY changed FINAL)

public:
    explicit PresetActions(QObject *parent = nullptr);

    /// The presets of one role, as choices.
    Q_INVOKABLE static QVariantList choices(const QString &role);
    /// One undo step, which selects what it has made.
    Q_INVOKABLE void apply(const QString &name);
    /// Plays it over and over, until endPreview() or an edit.
    Q_INVOKABLE void preview(const QString &name);
    Q_INVOKABLE void endPreview();

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    PartIds addTo(format::Timeline &timeline, const QString &name, double start) const;

    QStringList m_suitable;
    Procedure m_clock;
    /// The scene that the preview plays, and the id of its timeline.
    std::optional<format::Scene> m_trial;
    QString m_trialTimeline;
};

} // namespace pirouette::designer
