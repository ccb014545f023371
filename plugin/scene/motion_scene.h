#pragma once

#include "format/scene_assets.h"

#include <QPointer>
#include <QQuickItem>
#include <QUrl>

#include <memory>

Q_MOC_INCLUDE("types/motion_group.h")
Q_MOC_INCLUDE("types/timeline/timeline_director.h")
Q_MOC_INCLUDE("types/wheel/damping_wheel.h")

namespace pirouette {

class DampingWheel;
class MotionGroup;
class SceneItems;
class SceneTimelines;
class TimelineDirector;
class TriggerRunner;

/// Shows a scene file and runs its triggers. It has the scene's size unless given another; then the scene is scaled
/// to fit, in the middle.
class PIROUETTE_EXPORT MotionScene : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT

    /// A local or `qrc:` scene file, read at once. One that cannot be read leaves what was showing.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged FINAL)
    /// The file, the place and the cause, while `status` is Error.
    Q_PROPERTY(QString errorString READ errorString NOTIFY statusChanged FINAL)
    /// The group of every timeline and wheel in the scene.
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)

public:
    enum Status : int { Null, Ready, Error };
    Q_ENUM(Status)

    explicit MotionScene(QQuickItem *parent = nullptr);
    ~MotionScene() override;

    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    Status status() const { return m_status; }
    QString errorString() const { return m_error; }
    MotionGroup *group() const;
    void setGroup(MotionGroup *group);

    /// The first part of that name. Null, with a warning, if the scene has none.
    Q_INVOKABLE QQuickItem *item(const QString &name);
    Q_INVOKABLE pirouette::TimelineDirector *timeline(const QString &name);
    Q_INVOKABLE pirouette::DampingWheel *wheel(const QString &name);
    /// Reads `source` again, and starts the scene anew.
    Q_INVOKABLE void reload();

    /// Shows a scene value, updating only what differs from the last. `baseUrl` is the URL of its file, for assets;
    /// one that is missing is left out without a warning. The object must belong to a QML engine. In design mode, a
    /// change of items first puts every timeline's targets back to rest: seek again afterwards.
    void setScene(const format::Scene &scene, const QUrl &baseUrl);
    const format::Scene &scene() const { return m_scene; }

    /// In design mode locators and missing images show, and there is no clipping, no input and no trigger.
    /// Either change stops all motion and puts everything back; leaving design mode then starts the scene.
    void setDesignMode(bool design);
    bool designMode() const { return m_designMode; }

    /// The parent of the top-level items: its coordinates are the scene's.
    QQuickItem *canvas() const { return m_canvas; }
    /// Each is null if there is none. Items and wheels live until their id goes or changes kind.
    QQuickItem *itemById(const QString &id) const;
    TimelineDirector *timelineById(const QString &id) const;
    DampingWheel *wheelById(const QString &id) const;

signals:
    void sourceChanged();
    void statusChanged();
    void groupChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &geometry, const QRectF &before) override;
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *) override;

private:
    void show(const format::Scene &scene, const QUrl &baseUrl, const format::AssetMapper &resolve);
    void clear();
    void linkTriggers();
    void startWhenReady();
    void fitCanvas();
    bool setStatus(Status status, const QString &error = {});
    template <typename Part, typename Live>
    Live *named(const QList<Part> &parts, Live *(MotionScene::*byId)(const QString &) const, const QString &name,
                const char *what);

    QUrl m_source;
    Status m_status = Null;
    QString m_error;
    QPointer<MotionGroup> m_group;
    format::Scene m_scene;
    QUrl m_baseUrl;
    bool m_showing = false;
    bool m_designMode = false;
    QQuickItem *m_canvas;
    std::unique_ptr<SceneItems> m_items;
    std::unique_ptr<SceneTimelines> m_timelines;
    std::unique_ptr<TriggerRunner> m_triggers;
};

} // namespace pirouette
