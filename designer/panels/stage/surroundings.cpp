#include "panels/stage/surroundings.h"

#include "scene/inner_scene.h"

namespace pirouette::designer {

void Surroundings::follow(const Change &change)
{
    const Work &work = document().work();
    if (!m_view || !change.touches(Change::Edited | Change::Stage) || (!m_showing && work.opened.isEmpty()))
        return;
    m_view->setDesignMode(true);
    if (change.touches(Change::Stage)) {
        m_view->setScene({}, {});
        m_components = work.opened.isEmpty() ? format::ComponentScenes() : document().usedComponents();
    }
    m_showing = !work.opened.isEmpty();
    if (m_showing) {
        const QUrl url = work.opened.value(work.opened.size() - 2).url;
        m_components.insert(work.drafts);
        m_view->setDrafts(m_components);
        m_view->setScene(url.isEmpty() ? work.scene : work.drafts.value(url),
                         url.isEmpty() ? document().sceneUrl() : url);
    }
    // The stage shows that instance.
    if (QQuickItem *instance = m_showing ? m_view->itemById(work.opened.last().instance) : nullptr) {
        instance->setVisible(false);
        m_placement = m_view->itemTransform(instance->findChild<InnerScene *>()->canvas(), nullptr);
    }
    emit changed();
}

} // namespace pirouette::designer
