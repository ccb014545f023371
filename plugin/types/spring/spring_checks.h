#pragma once

#include "core/spring/spring_tuning.h"
#include "types/bad_input.h"

namespace pirouette {

/// Whether a spring's setting may have that value. If not, it has warned at `owner`.
inline bool checkKnob(const QObject *owner, SpringTuning::Knob knob, double value)
{
    switch (knob) {
    case SpringTuning::Stiffness:
        return checkRange(owner, "stiffness", value, Spring::smallest, Spring::largest);
    case SpringTuning::Damping:
        return checkRange(owner, "damping", value, 0, Spring::largest);
    case SpringTuning::Mass:
        return checkRange(owner, "mass", value, Spring::smallest, Spring::largest);
    case SpringTuning::Response:
        adviseOfSeconds(owner, "response", value);
        return checkPositive(owner, "response", value);
    case SpringTuning::Bounce:
        return checkRange(owner, "bounce", value, -1, 1);
    case SpringTuning::Epsilon:
        break;
    }
    return checkPositive(owner, "epsilon", value);
}

} // namespace pirouette
