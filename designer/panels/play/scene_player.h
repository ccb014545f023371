#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// Hands the document to the MotionScene of Play mode.
class ScenePlayer : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// Of the scene that was last started.
    Q_PROPERTY(QStringList timelineNames MEMBER m_timelineNames NOTIFY started FINAL)
    /// Whether nothing in that scene can ever move.
    Q_PROPERTY(bool inert MEMBER m_inert NOTIFY started FINAL)

public:
    using EditorClient::EditorClient;

    /// Runs the scene from its beginning, as an application would.
    Q_INVOKABLE void start(pirouette::MotionScene *stage);
    /// Adds a trigger that starts the current timeline with the scene.
    Q_INVOKABLE void addStartTrigger();

signals:
    void started();

private:
    QStringList m_timelineNames;
    bool m_inert = false;
};

} // namespace pirouette::designer
