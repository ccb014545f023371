#include "scene/inner_scene.h"

#include "scene/scene_logic.h"
#include "types/warnings.h"

#include <QQmlContext>

namespace pirouette {

namespace {

/// For components that QML declares: each file is read once for as long as any of them shows it.
std::shared_ptr<const format::ComponentReading> sharedReading(const QUrl &url, bool again)
{
    static thread_local QHash<QUrl, std::weak_ptr<const format::ComponentReading>> readings;
    auto reading = again ? nullptr : readings.value(url).lock();
    if (!reading) {
        const format::Scene holder{
            .items = {{.kind = "scene", .properties = {{"source", url.toString(QUrl::FullyEncoded)}}}}};
        reading = std::make_shared<const format::ComponentReading>(
            format::readComponents(holder, url.adjusted(QUrl::RemoveFilename)));
        readings.removeIf([](decltype(readings)::iterator each) { return each->expired(); });
        readings.insert(url, reading);
    }
    return reading;
}

} // namespace

InnerScene::InnerScene(QQuickItem *parent) : MotionScene(parent)
{
    m_isComponent = true;
    canvas()->setClip(false);
}

void InnerScene::follow(const MotionScene &outer)
{
    m_outer = &outer;
    m_logic->triggers().trustInitialVariables();
    setGroup(outer.group());
    setDelegates(outer.delegates());
    setPreviewsAllowed(outer.previewsAllowed());
    setDesignMode(outer.designMode());
    if (m_components != outer.m_components)
        load();
}

void InnerScene::componentComplete()
{
    MotionScene::componentComplete();
    load();
}

void InnerScene::load()
{
    if (!isComponentComplete())
        return;
    const QQmlContext *context = qmlContext(parentItem());
    const QUrl url = format::componentUrl(context && !source().isEmpty() ? context->resolvedUrl(source()) : source());
    // A second call for the same file is a reload.
    const bool again = url == m_baseUrl;
    auto reading = m_outer ? m_outer->m_components : nullptr;
    // An application may give an instance another file than the scene did.
    const bool readsItself =
        !url.isEmpty() && (!reading || (!reading->asked.contains(url) && reading->error.isEmpty()));
    if (readsItself)
        reading = sharedReading(url, again);
    const bool isFound = reading && reading->scenes.contains(url);
    // In the designer, an edit of one component leaves the others as they are.
    if (isFound && designMode() && url == m_baseUrl && status() == Ready) {
        m_components = reading;
        return show(reading->scenes.value(url), url, existingAssets(url));
    }
    clear();
    m_components = reading;
    if (isFound)
        return show(reading->scenes.value(url), url, designMode() ? existingAssets(url) : format::assetResolver(url));
    if (source().isEmpty()) {
        setStatus(Null);
        return;
    }
    // Else the scene around has told of it already.
    const QString cause = readsItself ? reading->error + reading->warnings.value(0) : QString();
    if (!cause.isEmpty())
        warn(parentItem(), cause);
    setStatus(Error, cause.isEmpty() ? source().toDisplayString(QUrl::PreferLocalFile) + ": cannot be shown" : cause);
}

} // namespace pirouette
