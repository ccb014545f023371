#include "scene/motion_scene.h"

#include "format/scene_file.h"
#include "format/variable_text.h"
#include "scene/inner_scene.h"
#include "scene/logic/motion_machine.h"
#include "scene/scene_items.h"
#include "scene/scene_logic.h"
#include "scene/scene_needs.h"
#include "scene/scene_timelines.h"
#include "types/bad_input.h"
#include "types/motion_group.h"
#include "types/timeline/timeline_director.h"
#include "types/wheel/damping_wheel.h"
#include "visuals/sprites/sprite_burst.h"

#include <QFileInfo>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QSGRectangleNode>

namespace pirouette {

namespace {

void giveGroup(QQuickItem *item, MotionGroup *group)
{
    if (DampingWheel *wheel = wheelOf(item))
        wheel->setGroup(group);
    else if (SpriteBurst *sprites = spritesOf(item))
        sprites->setGroup(group);
}

} // namespace

MotionScene::MotionScene(QQuickItem *parent)
    : QQuickItem(parent),
      m_canvas(new QQuickItem(this)),
      m_items(std::make_unique<SceneItems>(this, m_canvas)),
      m_timelines(std::make_unique<SceneTimelines>(this, *m_items)),
      m_logic(std::make_unique<SceneLogic>(*this, [this](const QString &id) -> QObject * {
          QObject *item = itemById(id);
          return item ? item : m_timelines->timelineOrMarker(id);
      }))
{
    const MotionTriggers *triggers = &m_logic->triggers();
    connect(triggers, &MotionTriggers::sent, this, &MotionScene::sent);
    connect(triggers, &MotionTriggers::variableChanged, this, &MotionScene::variableChanged);
    connect(triggers, &MotionTriggers::variablesChanged, this, &MotionScene::variablesChanged);
    connect(triggers, &MotionTriggers::initialVariablesChanged, this, &MotionScene::initialVariablesChanged);
    m_items->onCreating = [this](QQuickItem &item, const format::ItemKind &kind) { passOnTo(item, kind); };
    setFlag(ItemHasContents);
    m_canvas->setTransformOrigin(TopLeft);
    m_canvas->setClip(true);
    m_items->onCreated = [this](QQuickItem *item) { giveGroup(item, m_group); };
    m_timelines->onCreated = [this](TimelineDirector *director) { director->setGroup(m_group); };
}

MotionScene::~MotionScene()
{
    blockSignals(true);
    m_logic->triggers().disconnect();
    m_logic->runner().stop();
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
    for (const format::Item &item : QList(m_scene.items))
        giveGroup(itemById(item.id), group);
    m_logic->setGroup(group);
    passOnToAll();
    emit groupChanged();
}

QQmlPropertyMap *MotionScene::variables() const
{
    return m_logic->triggers().variables();
}

QVariantMap MotionScene::initialVariables() const
{
    return m_logic->triggers().initialVariables();
}

void MotionScene::setInitialVariables(const QVariantMap &values)
{
    const bool differs = values != initialVariables();
    m_logic->triggers().setInitialVariables(values);
    // A value that the designer takes away is the file's again.
    if (m_designMode && m_showing && differs)
        restartLogic();
}

void MotionScene::setDelegates(const QVariant &delegates)
{
    if (std::exchange(m_delegates, delegates) == delegates)
        return;
    passOnToAll();
    emit delegatesChanged();
}

void MotionScene::setPreviewsAllowed(bool allowed)
{
    if (std::exchange(m_previewsAllowed, allowed) != allowed)
        passOnToAll();
}

void MotionScene::passOnTo(QQuickItem &item, const format::ItemKind &kind) const
{
    if (kind.isComponent) {
        item.findChild<InnerScene *>({}, Qt::FindDirectChildrenOnly)->follow(*this);
    } else if (!kind.ownValues.isEmpty()) {
        item.setProperty("delegates", m_delegates);
        item.setProperty("previewAllowed", m_previewsAllowed);
    }
}

void MotionScene::passOnToAll()
{
    for (const format::Item &item : QList(m_scene.items)) {
        if (QQuickItem *live = itemById(item.id))
            passOnTo(*live, *m_items->kindOf(item.id));
    }
}

void MotionScene::setEventObserver(const EventObserver &observer)
{
    m_logic->runner().setObserver([this, observer](const Wiring::Event &event) {
        const QObject *source = event.source;
        QString id = m_logic->idOf(source);
        for (qsizetype i = 0; source && id.isEmpty() && i < m_scene.items.size(); ++i)
            id = itemById(m_scene.items.at(i).id) == source ? m_scene.items.at(i).id : id;
        observer(event.kind->name, id.isEmpty() && source ? m_timelines->idOf(source) : id, event.name);
    });
}

void MotionScene::begin()
{
    for (InnerScene *inner : findChildren<InnerScene *>())
        inner->m_logic->runner().begin();
    m_logic->runner().begin();
}

void MotionScene::send(const QString &name)
{
    m_logic->runner().send(name);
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

MotionMachine *MotionScene::machine(const QString &name)
{
    return named(m_scene.machines, &MotionScene::machineById, name, "machine");
}

void MotionScene::load()
{
    if (m_source.isEmpty()) {
        const QPointer<MotionScene> alive(this);
        clear();
        m_logic->update({}, true);
        if (alive)
            setStatus(Null);
        return;
    }
    const QUrl url = qmlContext(this) ? qmlContext(this)->resolvedUrl(m_source) : m_source;
    const format::SceneReading reading = format::loadScene(url);
    const QString file = format::filePathOf(url);
    const auto components = std::make_shared<const format::ComponentReading>(
        reading.scene ? format::readComponents(*reading.scene, url) : format::ComponentReading());
    if (const QString error = components->error.isEmpty() ? reading.error : file + ": " + components->error;
        !error.isEmpty()) {
        warn(this, error);
        setStatus(Error, error);
        return;
    }
    for (const QString &warning : components->warnings)
        warn(this, file + ": " + warning);
    // The application may yet load its fonts.
    const auto checkFonts = [this] {
        for (const QString &warning : missingFonts(m_scene))
            warn(this, warning);
    };
    QMetaObject::invokeMethod(this, checkFonts, Qt::QueuedConnection);
    clear();
    m_components = components;
    show(*reading.scene, url, format::assetResolver(url));
}

format::AssetMapper MotionScene::existingAssets(const QUrl &baseUrl)
{
    return [baseUrl](const QString &path) {
        const QUrl url = format::resolveAsset(path, baseUrl);
        // A component may be a draft, which has no file yet.
        const bool exists =
            path.endsWith(u".pirouette", Qt::CaseInsensitive) || QFileInfo(format::filePathOf(url)).isFile();
        return exists ? url.toString() : QString();
    };
}

void MotionScene::setScene(const format::Scene &scene, const QUrl &baseUrl)
{
    const bool sameItems = scene.items == m_scene.items;
    if (!m_components || baseUrl != m_baseUrl ||
        (!sameItems && format::componentSources(scene) != format::componentSources(m_scene)))
        m_components =
            std::make_shared<const format::ComponentReading>(format::readComponents(scene, baseUrl, m_drafts));
    show(scene, baseUrl, existingAssets(baseUrl));
}

void MotionScene::setDrafts(const format::ComponentScenes &drafts)
{
    if (std::exchange(m_drafts, drafts) != drafts)
        m_components.reset();
}

void MotionScene::show(const format::Scene &scene, const QUrl &baseUrl, const format::AssetMapper &resolve)
{
    const format::Scene before = std::exchange(m_scene, scene);
    const bool moved = std::exchange(m_baseUrl, baseUrl) != baseUrl;
    // A component in the designer shows the poses of its states, which any edit may change.
    const bool posesAnew = m_isComponent && m_designMode && before != scene;
    if (posesAnew)
        m_logic->runner().stop();
    if (moved || before.fonts != scene.fonts) {
        for (const QString &warning : loadFonts(scene, baseUrl)) {
            if (!m_designMode)
                warn(this, warning);
        }
    }
    bool replaced = false;
    if (moved || before.items != scene.items) {
        if (m_designMode)
            m_timelines->restore();
        replaced = m_items->update(scene.items, resolve, moved);
    }
    if (std::exchange(m_passedOn, m_components) != m_components) {
        passOnToAll();
        m_items->showPlaceholders(m_designMode && !m_isComponent);
    }
    if (moved || replaced || before.timelines != scene.timelines)
        m_timelines->update(scene.timelines, resolve, moved || replaced);
    setImplicitSize(scene.size.width(), scene.size.height());
    fitCanvas();
    const QPointer<MotionScene> alive(this);
    m_logic->setResolver(resolve);
    m_logic->update(scene, false);
    if (!alive)
        return;
    linkTexts();
    if (!m_designMode)
        m_logic->runner().followWheels();
    if (!std::exchange(m_showing, true)) {
        if (setStatus(Ready))
            startWhenReady();
    } else if (posesAnew) {
        restartLogic();
    } else if (!m_designMode) {
        m_logic->runner().relink();
    }
}

void MotionScene::setDesignMode(bool design)
{
    if (std::exchange(m_designMode, design) == design)
        return;
    m_items->showPlaceholders(design && !m_isComponent);
    m_canvas->setClip(!design && !m_isComponent);
    m_canvas->setEnabled(!design);
    restartLogic();
}

void MotionScene::restartLogic()
{
    m_logic->runner().stop();
    m_timelines->restore();
    m_items->putBack();
    passOnToAll();
    m_logic->update(m_scene, true);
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

MotionMachine *MotionScene::machineById(const QString &id) const
{
    return m_logic->machine(id);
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
    m_logic->runner().stop();
    m_timelines->update({}, {}, false);
    m_items->update({}, {}, false);
    m_scene = {};
    m_filledTexts.clear();
    m_showing = false;
    m_logic->clear();
    update();
}

/// Only a text that names a variable in the file shows any, so that a winner called "{coins}" keeps that name.
void MotionScene::linkTexts()
{
    const QSet<QString> before = std::exchange(m_filledTexts, format::itemsShowingVariables(m_scene));
    for (const QString &id : before + m_filledTexts) {
        if (QQuickItem *item = itemById(id))
            item->setProperty("triggers",
                              QVariant::fromValue(m_filledTexts.contains(id) ? &m_logic->triggers() : nullptr));
    }
}

void MotionScene::startWhenReady()
{
    if (!m_showing || !isComponentComplete())
        return;
    if (!m_designMode)
        m_logic->runner().start(m_isComponent);
    else if (m_isComponent)
        m_logic->runner().hold();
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
