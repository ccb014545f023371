#pragma once

#include <QHash>
#include <QSet>

#include <memory>
#include <vector>

class QObject;

namespace pirouette {

class ChannelTable;
class Run;

/// Finds the active runs of a name or a target, without visiting the many that have nothing to do with it.
class RunDirectory
{
public:
    using Runs = std::vector<std::shared_ptr<Run>>;

    void addName(const QString &name, Run &run);
    void removeName(const QString &name, Run &run);
    /// Marks a run that has targets it has not claimed yet, so that the channels cannot lead to it.
    void setUnclaimed(Run &run, bool unclaimed);

    /// Both give each run once, in start order.
    Runs named(const QString &name) const;
    Runs driving(const QObject &target, const ChannelTable &channels) const;

private:
    QHash<QString, QSet<Run *>> m_named;
    QSet<Run *> m_unclaimed;
};

} // namespace pirouette
