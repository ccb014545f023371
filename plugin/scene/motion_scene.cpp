#include "scene/motion_scene.h"

#include "format/scene_file.h"
#include "format/scene_links.h"
#include "format/scene_needs.h"
#include "scene/scene_items.h"
#include "scene/scene_timelines.h"
#include "scene/trigger_runner.h"
#include "types/bad_input.h"
#include "types/motion_group.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"

#include <QFileInfo>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QSGRectangleNode>

namespace pirouette {

MotionScene::MotionScene(QQuickItem *parent)
    : QQuickItem(parent),
      m_canvas(new QQuickItem(this)),
      m_items(std::make_unique<SceneItems>(this, m_canvas)),
      m_timelines(std::make_unique<SceneTimelines>(this, *m_items)),
      m_triggers(std::make_unique<TriggerRunner>(this))
{
    setFlag(ItemHasContents);
    m_canvas->setTransformOrigin(TopLeft);
    m_canvas->setClip(true);
    m_items->onCreated = [this](QQuickItem *item) {
        if (DampingWheel *wheel = wheelOf(item))
            wheel->setGroup(m_group);
    };
    m_timelines->onCreated = [this](TimelineDirector *director) { director->setGroup(m_group); };
}

MotionScene::~MotionScene()
{
    m_triggers->stop();
    m_timelines->update({}, {}, false);
}

void MotionScene::setSource(const QUrl &source)
{
    if (std::exchange(m_source, source) == source)
        return;
    const QPointer<MotionScene> alive(this);
    reload();
    if (alive)
        emit sourceChanged();
}

MotionGroup *MotionScene::group() const
{
    return m_group;
}

void MotionScene::setGroup(MotionGroup *group)
{
    if (std::exchange(m_group, group) == group)
        return;
    m_timelines->setGroup(group);
    for (const format::Item &item : QList(m_scene.items)) {
        if (DampingWheel *wheel = wheelById(item.id))
            wheel->setGroup(group);
    }
    emit groupChanged();
}

template <typename Part, typename Live>
Live *MotionScene::named(const QList<Part> &parts, Live *(MotionScene::*byId)(const QString &) const,
                         const QString &name, const char *what)
{
    // A binding that asks for a part is evaluated again when another file is loaded.
    if (const QQmlEngine *engine = qmlEngine(this))
        engine->captureProperty(this, staticMetaObject.property(staticMetaObject.indexOfProperty("status")));
    for (const Part &part : parts) {
        if (Live *live = part.name == name ? (this->*byId)(part.id) : nullptr) {
            QQmlEngine::setObjectOwnership(live, QQmlEngine::CppOwnership);
            return live;
        }
    }
    if (m_showing)
        warn(this, QStringLiteral("the scene has no %1 named \"%2\"").arg(QLatin1String(what), name));
    return nullptr;
}

QQuickItem *MotionScene::item(const QString &name)
{
    return named(m_scene.items, &MotionScene::itemById, name, "item");
}

TimelineDirector *MotionScene::timeline(const QString &name)
{
    return named(m_scene.timelines, &MotionScene::timelineById, name, "timeline");
}

DampingWheel *MotionScene::wheel(const QString &name)
{
    return named(m_scene.items, &MotionScene::wheelById, name, "wheel");
}

void MotionScene::reload()
{
    if (m_source.isEmpty()) {
        clear();
        setStatus(Null);
        return;
    }
    const QUrl url = qmlContext(this) ? qmlContext(this)->resolvedUrl(m_source) : m_source;
    const format::SceneReading reading = format::loadScene(url);
    if (!reading.scene) {
        warn(this, reading.error);
        setStatus(Error, reading.error);
        return;
    }
    // The application may yet load its fonts.
    const auto checkFonts = [this] {
        for (const QString &warning : format::missingFonts(m_scene))
            warn(this, warning);
    };
    QMetaObject::invokeMethod(this, checkFonts, Qt::QueuedConnection);
    clear();
    show(*reading.scene, url, format::assetResolver(url));
}

void MotionScene::setScene(const format::Scene &scene, const QUrl &baseUrl)
{
    show(scene, baseUrl, [baseUrl](const QString &path) {
        const QUrl url = format::resolveAsset(path, baseUrl);
        return QFileInfo(format::filePathOf(url)).isFile() ? url.toString() : QString();
    });
}

void MotionScene::show(const format::Scene &scene, const QUrl &baseUrl, const format::AssetMapper &resolve)
{
    const format::Scene before = std::exchange(m_scene, scene);
    const bool moved = std::exchange(m_baseUrl, baseUrl) != baseUrl;
    bool replaced = false;
    if (moved || before.items != scene.items) {
        if (m_designMode)
            m_timelines->restore();
        replaced = m_items->update(scene.items, resolve, moved);
    }
    if (moved || replaced || before.timelines != scene.timelines)
        m_timelines->update(scene.timelines, resolve, moved || replaced);
    linkTriggers();
    setImplicitSize(scene.size.width(), scene.size.height());
    fitCanvas();
    if (!std::exchange(m_showing, true) && setStatus(Ready))
        startWhenReady();
}

void MotionScene::setDesignMode(bool design)
{
    if (std::exchange(m_designMode, design) == design)
        return;
    m_triggers->stop();
    m_timelines->restore();
    m_items->putBack();
    m_items->showPlaceholders(design);
    m_canvas->setClip(!design);
    m_canvas->setEnabled(!design);
    linkTriggers();
    startWhenReady();
}

QQuickItem *MotionScene::itemById(const QString &id) const
{
    return m_items->find(id);
}

TimelineDirector *MotionScene::timelineById(const QString &id) const
{
    return m_timelines->find(id);
}

DampingWheel *MotionScene::wheelById(const QString &id) const
{
    return wheelOf(itemById(id));
}

void MotionScene::componentComplete()
{
    QQuickItem::componentComplete();
    startWhenReady();
}

void MotionScene::geometryChange(const QRectF &geometry, const QRectF &before)
{
    fitCanvas();
    QQuickItem::geometryChange(geometry, before);
}

QSGNode *MotionScene::updatePaintNode(QSGNode *node, UpdatePaintNodeData *)
{
    if (!m_showing) {
        delete node;
        return nullptr;
    }
    auto *background = node ? static_cast<QSGRectangleNode *>(node) : window()->createRectangleNode();
    background->setRect(boundingRect());
    background->setColor(m_scene.background);
    return background;
}

void MotionScene::clear()
{
    m_triggers->stop();
    m_triggers->link({}, {});
    m_timelines->update({}, {}, false);
    m_items->update({}, {}, false);
    m_scene = {};
    m_showing = false;
    update();
}

void MotionScene::linkTriggers()
{
    if (m_designMode)
        return;
    const auto part = [this](const QString &id) -> QObject * {
        QObject *item = itemById(id);
        return item ? item : m_timelines->timelineOrMarker(id);
    };
    QList<LiveTrigger> triggers;
    for (const format::PlannedTrigger &plan : format::planTriggers(m_scene)) {
        triggers.append({plan.event, part(plan.source), plan.source, plan.action, part(plan.target)});
        if (!plan.references)
            continue;
        triggers.last().references = [this, ids = *plan.references] {
            QVariantMap references;
            for (auto id = ids.begin(); id != ids.end(); ++id)
                references.insert(id.key(), QVariant::fromValue<QObject *>(itemById(id.value())));
            return references;
        };
    }
    QList<QObject *> wheels;
    for (const format::Item &item : std::as_const(m_scene.items)) {
        if (format::kindOf(item).hasEntries)
            wheels.append(itemById(item.id));
    }
    m_triggers->link(triggers, wheels);
}

void MotionScene::startWhenReady()
{
    if (m_showing && !m_designMode && isComponentComplete())
        m_triggers->start();
}

void MotionScene::fitCanvas()
{
    const QSizeF natural = m_scene.size;
    const qreal scale = std::min(width() / natural.width(), height() / natural.height());
    m_canvas->setSize(natural);
    m_canvas->setScale(scale);
    m_canvas->setPosition({(width() - natural.width() * scale) / 2, (height() - natural.height() * scale) / 2});
    update();
}

/// Returns whether this object has outlived the handlers.
bool MotionScene::setStatus(Status status, const QString &error)
{
    const QPointer<MotionScene> alive(this);
    m_status = status;
    m_error = error;
    emit statusChanged();
    return alive;
}

} // namespace pirouette
