#include "engine/playback/run_directory.h"

#include "engine/playback/run.h"
#include "engine/properties/channel_table.h"

namespace pirouette {
namespace {

RunDirectory::Runs inStartOrder(const QSet<Run *> &found)
{
    RunDirectory::Runs runs;
    for (Run *run : found)
        runs.push_back(run->shared());
    std::ranges::sort(runs, {}, [](const auto &run) { return run->startOrder(); });
    return runs;
}

} // namespace

void RunDirectory::addName(const QString &name, Run &run)
{
    if (!name.isEmpty())
        m_named[name].insert(&run);
}

void RunDirectory::removeName(const QString &name, Run &run)
{
    const auto entry = name.isEmpty() ? m_named.end() : m_named.find(name);
    if (entry != m_named.end() && entry->remove(&run) && entry->isEmpty())
        m_named.erase(entry);
}

void RunDirectory::setUnclaimed(Run &run, bool unclaimed)
{
    if (unclaimed)
        m_unclaimed.insert(&run);
    else
        m_unclaimed.remove(&run);
}

RunDirectory::Runs RunDirectory::named(const QString &name) const
{
    return inStartOrder(m_named.value(name));
}

RunDirectory::Runs RunDirectory::driving(const QObject &target, const ChannelTable &channels) const
{
    QSet<Run *> found;
    for (Driver *driver : channels.driversOf(target)) {
        if (auto *run = dynamic_cast<Run *>(driver))
            found.insert(run);
    }
    for (Run *run : m_unclaimed) {
        if (run->root().mentions(target))
            found.insert(run);
    }
    return inStartOrder(found);
}

} // namespace pirouette
