#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <vector>

namespace pirouette {

class Motion;

/// Finds the active motions of a name, without visiting the many that have another or none.
class MotionNames
{
public:
    void add(const QString &name, Motion &motion)
    {
        if (!name.isEmpty())
            m_named[name].insert(&motion);
    }

    void remove(const QString &name, Motion &motion)
    {
        const auto entry = name.isEmpty() ? m_named.end() : m_named.find(name);
        if (entry != m_named.end() && entry->remove(&motion) && entry->isEmpty())
            m_named.erase(entry);
    }

    std::vector<Motion *> find(const QString &name) const
    {
        const QSet<Motion *> found = m_named.value(name);
        return {found.begin(), found.end()};
    }

private:
    QHash<QString, QSet<Motion *>> m_named;
};

} // namespace pirouette
