#pragma once

#include "scene/motion_scene.h"

namespace pirouette::designer {

/// A template that plays by itself: without its sounds, and without waiting for a click.
class TemplatePreview : public pirouette::MotionScene
{
    Q_OBJECT
    QML_ELEMENT

public:
    using MotionScene::MotionScene;

    /// From its start.
    Q_INVOKABLE void play(const QUrl &url);
};

} // namespace pirouette::designer
