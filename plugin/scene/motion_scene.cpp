#include "scene/motion_scene.h"

#include "format/scene_file.h"
#include "scene/scene_items.h"
#include "types/bad_input.h"
#include "types/motion_group.h"
#include "types/wheel/damping_wheel.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QSGRectangleNode>

namespace pirouette {

MotionScene::MotionScene(QQuickItem *parent)
    : QQuickItem(parent), m_canvas(new QQuickItem(this)), m_items(std::make_unique<SceneItems>(this, m_canvas))
{
    setFlag(ItemHasContents);
    m_canvas->setTransformOrigin(TopLeft);
    m_canvas->setClip(true);
}

MotionScene::~MotionScene() = default;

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
    emit groupChanged();
}

/// Empty if there is none.
template <typename Part>
QString MotionScene::idOfNamed(const QList<Part> &parts, const QString &name, const char *what)
{
    // A binding that asks for a part is evaluated again when another file is loaded.
    if (const QQmlEngine *engine = qmlEngine(this))
        engine->captureProperty(this, staticMetaObject.property(staticMetaObject.indexOfProperty("status")));
    const auto found = std::find_if(parts.begin(), parts.end(), [&](const Part &part) { return part.name == name; });
    if (found != parts.end())
        return found->id;
    if (m_showing)
        warn(this, QStringLiteral("the scene has no %1 named \"%2\"").arg(QLatin1String(what), name));
    return {};
}

QQuickItem *MotionScene::item(const QString &name)
{
    return itemById(idOfNamed(m_scene.items, name, "item"));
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
    clear();
    setScene(*reading.scene, url);
}

void MotionScene::setScene(const format::Scene &scene, const QUrl &baseUrl)
{
    const format::Scene before = std::exchange(m_scene, scene);
    const bool moved = std::exchange(m_baseUrl, baseUrl) != baseUrl;
    const bool first = !std::exchange(m_showing, true);
    if (moved || before.items != scene.items)
        m_items->update(scene.items, format::assetResolver(baseUrl), moved);
    setImplicitSize(scene.size.width(), scene.size.height());
    fitCanvas();
    if (first)
        setStatus(Ready);
}

void MotionScene::setDesignMode(bool design)
{
    if (std::exchange(m_designMode, design) == design)
        return;
    m_canvas->setClip(!design);
    m_canvas->setEnabled(!design);
    m_items->showPlaceholders(design);
    m_items->putBack();
}

QQuickItem *MotionScene::itemById(const QString &id) const
{
    return m_items->find(id);
}

TimelineDirector *MotionScene::timelineById(const QString &) const
{
    return nullptr;
}

DampingWheel *MotionScene::wheelById(const QString &id) const
{
    const QQuickItem *item = itemById(id);
    return item ? item->property("wheel").value<DampingWheel *>() : nullptr;
}

void MotionScene::componentComplete()
{
    QQuickItem::componentComplete();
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
    m_items->update({}, {}, false);
    m_scene = {};
    m_showing = false;
    update();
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
