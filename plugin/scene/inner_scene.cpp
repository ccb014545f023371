#include "scene/inner_scene.h"

#include "types/warnings.h"

namespace pirouette {

namespace {

/// For components that QML declares: each file is read once for as long as any of them shows it.
std::shared_ptr<const format::ComponentReading> sharedReading(const QUrl &url, bool again)
{
    static thread_local QHash<QUrl, std::weak_ptr<const format::ComponentReading>> readings;
    auto reading = again ? nullptr : readings.value(url).lock();
    if (!reading) {
        const format::Scene holder{.items = {{.kind = "scene", .properties = {{"source", url.toString()}}}}};
        reading = std::make_shared<const format::ComponentReading>(format::readComponents(holder, {}));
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
    const QUrl url = format::componentUrl(source().toString(QUrl::FullyEncoded), {});
    // A second call for the same file is a reload.
    const bool again = url == m_baseUrl;
    const auto reading = m_outer || url.isEmpty() ? (m_outer ? m_outer->m_components : nullptr) : sharedReading(url, again);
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
    // The scene around has told of it already.
    const QString cause = !m_outer && reading ? reading->error + reading->warnings.value(0) : QString();
    if (!cause.isEmpty())
        warn(parentItem(), cause);
    setStatus(Error, cause.isEmpty() ? source().toDisplayString(QUrl::PreferLocalFile) + ": cannot be shown" : cause);
}

} // namespace pirouette
