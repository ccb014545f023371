#pragma once

#include "engine/engine.h"
#include "scene/motion_scene.h"

#include <QQmlContext>
#include <QQmlEngine>

namespace pirouette::test {

/// A MotionScene in a QML engine of its own, whose time moves only by `advance`.
struct LiveScene {
    explicit LiveScene(bool designMode = false)
    {
        Engine::of(engine)->setMode(Engine::Mode::Manual);
        QQmlEngine::setContextForObject(&scene, engine.rootContext());
        scene.setDesignMode(designMode);
    }

    void advance(double ms) { Engine::of(engine)->advance(fromMs(ms)); }
    QVariant value(const QString &id, const char *property) const { return scene.itemById(id)->property(property); }

    QQmlEngine engine;
    MotionScene scene;
};

} // namespace pirouette::test
