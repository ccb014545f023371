#pragma once

#include "editor/editor_client.h"

#include <QMatrix4x4>

namespace pirouette::designer {

/// While a component is open, shows the scene around it, so that it is edited where it stands.
class Surroundings : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// A MotionScene. Set once, at creation.
    Q_PROPERTY(QQuickItem *view READ view WRITE setView NOTIFY changed FINAL)
    Q_PROPERTY(bool showing MEMBER m_showing NOTIFY changed FINAL)
    /// From the view's coordinates to those of the open component.
    Q_PROPERTY(QMatrix4x4 placement MEMBER m_placement NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    QQuickItem *view() const { return m_view; }
    void setView(QQuickItem *view) { m_view = qobject_cast<MotionScene *>(view); }

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    MotionScene *m_view = nullptr;
    bool m_showing = false;
    QMatrix4x4 m_placement;
    /// As they were when the component was opened, so that an edit reads no file.
    format::ComponentScenes m_components;
};

} // namespace pirouette::designer
