#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace pirouette::designer {

/// Gives out names that differ from each other and from those that were taken before.
class FreeNames
{
public:
    /// Of items, timelines or markers; or a list of the names themselves.
    template <typename Named>
    explicit FreeNames(const QList<Named> &taken)
    {
        for (const Named &each : taken) {
            if constexpr (requires { each.name; })
                m_taken.insert(each.name);
            else
                m_taken.insert(each);
        }
    }

    /// `wanted`, or if that is taken, the same with the lowest free number from 2 at its end.
    QString take(const QString &wanted)
    {
        QString stem = wanted;
        while (stem.size() > 1 && stem.back().isDigit())
            stem.chop(1);
        QString name = wanted;
        for (int &numbered = m_numbered[stem]; m_taken.contains(name); ++numbered)
            name = stem + QString::number(numbered + 2);
        m_taken.insert(name);
        return name;
    }

private:
    QSet<QString> m_taken;
    /// For each stem, how many numbers are known to be taken.
    QHash<QString, int> m_numbered;
};

} // namespace pirouette::designer
