#pragma once

#include "scene/motion_scene.h"

namespace pirouette {

/// The scene inside a SceneComponent. It does not clip, and it begins only once whatever is around it listens.
class PIROUETTE_EXPORT InnerScene : public pirouette::MotionScene
{
    Q_OBJECT
    QML_NAMED_ELEMENT(PirouetteInnerScene)

public:
    explicit InnerScene(QQuickItem *parent = nullptr);

    /// Takes its file from what `outer` has read, and its mode, group and delegates too. Call it before the item is
    /// complete, and again whenever any of those changes.
    void follow(const MotionScene &outer);

protected:
    void componentComplete() override;
    void load() override;

private:
    QPointer<const MotionScene> m_outer;
};

} // namespace pirouette
