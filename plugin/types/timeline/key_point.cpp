#include "types/timeline/key_point.h"

#include "engine/properties/value_kind.h"
#include "types/bad_input.h"

namespace pirouette {

void KeyPoint::setValue(const QVariant &value)
{
    const QVariant kept = guarded(value);
    const ValueKind kind = kindOf(kept);
    if (kind == ValueKind::Other || toNumbers(kept, kind))
        assign(m_value, kept);
    else
        refuse(this, "value", describe(kept), QStringLiteral("finite"));
}

} // namespace pirouette
