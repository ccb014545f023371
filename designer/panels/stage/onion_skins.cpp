#include "panels/stage/onion_skins.h"

#include "format/item_values.h"

namespace pirouette::designer {

void OnionSkins::addSkin(QQuickItem *view, double offset)
{
    auto *scene = qobject_cast<MotionScene *>(view);
    scene->setDesignMode(true);
    m_skins.append({.view = scene, .offset = offset});
    connect(editor()->transport(), &Transport::playingChanged, this, &OnionSkins::refresh, Qt::UniqueConnection);
    refresh();
}

void OnionSkins::follow(const Change &change)
{
    m_isStale = m_isStale || change.touches(Change::Edited | Change::ItemSelection | Change::CurrentTimeline |
                                            Change::Cast | Change::Stage);
    if (m_isStale || change.touches(Change::Playhead))
        refresh();
}

void OnionSkins::refresh()
{
    const bool shows = editor()->animating() && editor()->stage() && !editor()->transport()->playing();
    if (shows && std::exchange(m_isStale, false))
        extract();
    m_earlier.clear();
    m_later.clear();
    for (Skin &skin : m_skins) {
        const double time = editor()->playhead() + skin.offset;
        const bool isInside = time > -0.01 && time < editor()->transport()->length() + 0.01;
        if (!skin.view)
            continue;
        const bool isSeen = shows && isInside && !m_extract.items.isEmpty();
        skin.view->setVisible(isSeen);
        if (isSeen)
            pose(skin);
    }
    emit changed();
}

void OnionSkins::extract()
{
    QSet<QString> seen;
    for (const format::Item &item : scene().items) {
        if (editor()->isSelected(item.id) || seen.contains(item.parent))
            seen.insert(item.id);
    }
    if (!std::exchange(m_hasTooMany, seen.size() > mostItems) && m_hasTooMany)
        editor()->inform(tr("Onion skins show up to %1 items. Select fewer to see them.").arg(mostItems));
    m_extract = {.size = scene().size, .background = Qt::transparent};
    m_unseen.clear();
    m_outlined = selection().items;
    if (seen.isEmpty() || m_hasTooMany)
        return;

    QSet<QString> needed;
    const auto need = [&](const QString &id) {
        for (const QString &holder : editor()->items().lineage(id))
            needed.insert(holder);
    };
    for (const QString &id : std::as_const(seen))
        need(id);
    // A nested timeline may give any item to a key.
    const auto matters = [&](const format::Track &track) {
        return !track.nested.isEmpty() || !track.target.key.isEmpty() || needed.contains(track.target.item);
    };
    m_extract.timelines = scene().timelines;
    for (format::Timeline &each : m_extract.timelines) {
        QList<format::Track> tracks;
        std::ranges::copy_if(std::as_const(each.tracks), std::back_inserter(tracks), matters);
        each.tracks = tracks;
    }
    for (const format::Timeline &each : std::as_const(m_extract.timelines))
        format::forEachOperand(each, [&](const format::Operand &operand, auto) { need(operand.item); });
    for (const QString &id : editor()->cast().references())
        need(id);
    for (const format::Item &item : scene().items) {
        if (!needed.contains(item.id))
            continue;
        m_extract.items.append(item);
        if (!seen.contains(item.id) && !format::kindOf(item).holdsItems) {
            format::setPropertyValue(m_extract.items.last(), "visible", false);
            m_unseen.append(item.id);
        }
    }
    m_extract.variables = scene().variables;
    m_extract.fonts = scene().fonts;
}

void OnionSkins::pose(Skin &skin)
{
    MotionScene &view = *skin.view;
    if (view.scene() != m_extract) {
        view.setDrafts(editor()->stage()->components()->scenes);
        view.setScene(m_extract, document().baseUrl());
    }
    skin.preview.show(view, timeline().id, editor()->cast(), std::max(0.0, editor()->playhead() + skin.offset));
    // A key may have shown one.
    for (const QString &id : std::as_const(m_unseen))
        view.itemById(id)->setVisible(false);
    for (const QString &id : std::as_const(m_outlined)) {
        const QQuickItem *item = view.itemById(id);
        QVariantList corners;
        for (const QPointF corner : QPolygonF(QRectF({}, item->size())))
            corners.append(item->mapToItem(view.canvas(), corner));
        (skin.offset < 0 ? m_earlier : m_later).append(QVariant(corners));
    }
}

} // namespace pirouette::designer
