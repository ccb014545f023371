#include "types/playback/placement.h"

#include "engine/playback/plan.h"
#include "types/bad_input.h"

namespace pirouette {

std::optional<Placement> Placement::read(const QObject *owner, const QVariant &at)
{
    const QVariant value = plainValue(at);
    const QString text = value.toString().remove(u' ');
    if (!value.isValid() || text == QLatin1String("<"))
        return Placement{value.isValid() ? Kind::WithPrevious : Kind::Default};
    const bool relative = text.startsWith(QLatin1String("+=")) || text.startsWith(QLatin1String("-="));
    bool isNumeric = false;
    const double ms = text.mid(relative ? 2 : 0).toDouble(&isNumeric);
    if (isNumeric && ms >= 0 && ms <= maxMs)
        return Placement{relative ? Kind::AfterPrevious : Kind::Absolute, text.startsWith(u'-') ? -ms : ms};
    refuse(owner, "at", describe(value), QStringLiteral(R"(milliseconds from 0, "<", "+=200" or "-=200")"));
    return std::nullopt;
}

QVariant Placement::toVariant() const
{
    switch (kind) {
    case Kind::Absolute:
        return ms;
    case Kind::WithPrevious:
        return QStringLiteral("<");
    case Kind::AfterPrevious:
        return QLatin1String(ms < 0 ? "-=" : "+=") + numberText(std::abs(ms));
    case Kind::Default:
        break;
    }
    return {};
}

Nanos ChildPlacer::place(const Placement &at, Nanos total, double speed)
{
    Nanos offset = m_inTurn ? m_previousEnd : 0;
    if (at.kind == Placement::Kind::Absolute)
        offset = fromMs(at.ms);
    else if (at.kind == Placement::Kind::WithPrevious)
        offset = m_previousStart;
    else if (at.kind == Placement::Kind::AfterPrevious)
        offset = m_previousEnd >= never ? never : std::clamp<Nanos>(m_previousEnd + fromMs(at.ms), 0, never);
    m_previousStart = offset;
    m_previousEnd = Plan::Child::endOf(offset, total, speed);
    m_end = std::max(m_end, m_previousEnd);
    return offset;
}

} // namespace pirouette
