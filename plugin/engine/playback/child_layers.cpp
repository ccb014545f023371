#include "engine/playback/child_layers.h"

#include "engine/playback/score.h"

#include <tuple>

namespace pirouette {

ChildLayers::ChildLayers(const std::vector<Playback::Child> &children)
{
    const auto byTime = [](const Edge &edge) { return std::tuple(edge.time, edge.ends); };
    for (const Playback::Child &child : children) {
        // Played backwards, a child has its delay last.
        const Nanos begin = child.speed > 0 ? child.localAt(child.node->timing().delay) : child.offset;
        m_edges.push_back({begin, false, 0, &child});
    }
    std::ranges::stable_sort(m_edges, {}, byTime);
    for (std::size_t i = 0; i < children.size(); ++i)
        m_edges.push_back({m_edges[i].child->end(), true, 0, m_edges[i].child});
    std::ranges::stable_sort(m_edges, {}, byTime);

    std::vector<std::size_t> ranks(children.size());
    for (std::size_t i = 0; i < m_edges.size(); ++i) {
        std::size_t &rank = ranks[static_cast<std::size_t>(m_edges[i].child - children.data())];
        if (!m_edges[i].ends)
            rank = i;
        m_edges[i].rank = rank;
    }
}

void ChildLayers::show(Playback &parent, const Pass &pass, Nanos local, bool begunOnly)
{
    const auto isBehind = [&](const Edge &edge) {
        return edge.time < local || (edge.time == local && !edge.ends && (!begunOnly || edge.child->node->m_begun));
    };
    while (m_crossed > 0 && !isBehind(m_edges[m_crossed - 1]) && !pass.isStale())
        crossBack(pass);

    while (m_crossed < m_edges.size() && isBehind(m_edges[m_crossed]) && !pass.isStale()) {
        const Edge &edge = m_edges[m_crossed];
        Playback &node = *edge.child->node;
        if (edge.ends) {
            node.show({pass.run, pass.stamp, false}, edge.child->timeAt(edge.time));
        } else if (!node.isCaptured()) {
            showOpen(parent, pass, edge.time);
            if (!pass.isStale())
                node.captureOnce(pass.run);
        }
        if (pass.isStale())
            return;
        setOpen(edge.rank, !edge.ends);
        ++m_crossed;
    }
    showOpen(parent, pass, local);
}

void ChildLayers::rewind(const Pass &pass)
{
    while (m_crossed > 0 && !pass.isStale())
        crossBack(pass);
}

void ChildLayers::crossBack(const Pass &pass)
{
    const Edge &edge = m_edges[m_crossed - 1];
    if (!edge.ends && !edge.child->node->m_muted && !edge.child->node->m_orphaned)
        edge.child->node->rewind(pass);
    if (pass.isStale())
        return;
    setOpen(edge.rank, edge.ends);
    --m_crossed;
}

void ChildLayers::showOpen(Playback &parent, const Pass &pass, Nanos local)
{
    if (!pass.isStale())
        parent.render(pass, local);
    for (std::size_t i = 0; !pass.isStale() && i < m_open.size(); ++i) {
        const Playback::Child &child = *m_edges[m_open[i]].child;
        child.node->show(pass, child.timeAt(local));
    }
}

void ChildLayers::setOpen(std::size_t rank, bool open)
{
    const auto place = std::ranges::lower_bound(m_open, rank);
    if (open)
        m_open.insert(place, rank);
    else
        m_open.erase(place);
}

const PropertyValue *ChildLayers::findRest(const Channel &channel) const
{
    for (const std::size_t rank : m_open) {
        const Playback::Child &child = *m_edges[rank].child;
        const bool hasEnded = !child.node->m_showingChildren && child.node->time() == child.timeAt(child.end());
        if (const PropertyValue *rest = hasEnded ? nullptr : child.node->findRest(channel))
            return rest;
    }
    return nullptr;
}

std::vector<Nanos> ChildLayers::deepBeginnings() const
{
    std::vector<Nanos> times;
    for (const Edge &edge : m_edges) {
        const Playback &node = *edge.child->node;
        if (edge.ends || edge.child->speed <= 0 || !node.hasChildren())
            continue;
        std::vector<Nanos> inner = node.m_score->layers.deepBeginnings();
        for (const Edge &own : node.m_score->layers.m_edges) {
            if (!own.ends)
                inner.push_back(own.time);
        }
        for (const Nanos local : inner)
            times.push_back(edge.child->localAt(node.timing().timeOf(0, local)));
    }
    return times;
}

std::vector<Playback *> ChildLayers::inOrder() const
{
    std::vector<Playback *> nodes;
    for (const Edge &edge : m_edges) {
        if (!edge.ends)
            nodes.push_back(edge.child->node.get());
    }
    return nodes;
}

} // namespace pirouette
