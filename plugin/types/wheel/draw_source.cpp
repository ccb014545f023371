#include "types/wheel/draw_source.h"

#include "types/bad_input.h"

#include <QRandomGenerator>

#include <cmath>

namespace pirouette {

namespace {

double secureUnit()
{
    return unitFromBits(QRandomGenerator::system()->generate64());
}

} // namespace

bool DrawSource::setSeed(const QObject *owner, const QVariant &seed)
{
    bool isNumber = false;
    const double number = seed.toDouble(&isNumber);
    const bool whole = isNumber && std::abs(number) <= 0x1p53 && number == std::floor(number);
    if (!seed.isNull() && !whole) {
        return refuse(owner, "seed", isNumber ? numberText(number) : u'"' + seed.toString() + u'"',
                      QStringLiteral("a whole number within ±2^53, or undefined"));
    }
    m_seedIsNew = true;
    const QVariant plain = seed.isNull() ? QVariant() : QVariant(number);
    return std::exchange(m_seed, plain) != plain;
}

void DrawSource::takeSeed()
{
    if (!std::exchange(m_seedIsNew, false))
        return;
    m_seeded = m_seed.isNull() ? nullptr : std::make_unique<SeededDraws>(m_seed.toLongLong());
    m_winners = 0;
}

void DrawSource::seek(qsizetype winners)
{
    m_seedIsNew = m_seedIsNew || m_winners > winners;
    takeSeed();
    while (m_seeded && m_winners < winners)
        winner();
}

double DrawSource::winner()
{
    ++m_winners;
    return m_seeded ? m_seeded->winner() : secureUnit();
}

double DrawSource::place()
{
    return m_seeded ? m_seeded->place() : secureUnit();
}

} // namespace pirouette
