#pragma once

#include "core/export.h"
#include "core/wheel/seeded_draws.h"

#include <QVariant>

#include <memory>

namespace pirouette {

/// The `seed` of a wheel or a draw, and the uniform numbers in [0, 1) that it leads to. Unset, they are secure.
class PIROUETTE_EXPORT DrawSource
{
public:
    QVariant seed() const { return m_seed; }
    /// Returns whether the seed has changed. A bad one gives a warning that names `owner`.
    bool setSeed(const QObject *owner, const QVariant &seed);
    /// Puts a seed that has been written in force, from its beginning.
    void takeSeed();
    /// Takes the seed, and goes to where its winners stand after so many.
    void seek(qsizetype winners);

    double winner();
    double place();

private:
    QVariant m_seed;
    bool m_seedIsNew = false;
    std::unique_ptr<SeededDraws> m_seeded;
    qsizetype m_winners = 0;
};

} // namespace pirouette
