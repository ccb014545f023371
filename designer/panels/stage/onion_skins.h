#pragma once

#include "editor/editor_client.h"
#include "editor/stage_preview.h"

namespace pirouette::designer {

/// Poses copies of the selected items at other times than the playhead's, each in a MotionScene of its own.
class OnionSkins : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// The copies' outlines, as lines of points in the scene's coordinates.
    Q_PROPERTY(QVariantList earlier MEMBER m_earlier NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList later MEMBER m_later NOTIFY changed FINAL)

public:
    /// With what they hold. More would slow scrubbing down.
    static constexpr qsizetype mostItems = 40;

    using EditorClient::EditorClient;

    /// From now on that MotionScene shows the selection `offset` ms from the playhead, or is hidden.
    Q_INVOKABLE void addSkin(QQuickItem *view, double offset);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    struct Skin {
        QPointer<MotionScene> view;
        double offset = 0;
        StagePreview preview;
    };

    void refresh();
    /// Cuts the scene down to the selection, and to the places and groups that its motion needs.
    void extract();
    void pose(Skin &skin);

    QList<Skin> m_skins;
    format::Scene m_extract;
    /// The selection as it was then.
    QStringList m_outlined;
    /// The items of the extract that are only there as places.
    QStringList m_unseen;
    bool m_isStale = true;
    bool m_hasTooMany = false;
    QVariantList m_earlier;
    QVariantList m_later;
};

} // namespace pirouette::designer
