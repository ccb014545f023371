#pragma once

#include "visuals/text/motion_text.h"

namespace pirouette {

/// How a unit differs from its final look.
struct UnitPose {
    double opacity = 1;
    double scale = 1;
    /// How far it is below its place, in font sizes.
    double drop = 0;
};

/// How far each unit has come at one value of `reveal`. Units begin at even intervals, and the last ends at 1.
class RevealProgress
{
public:
    RevealProgress(double reveal, int unitCount, MotionText::Unit unit, MotionText::Effect effect);

    int begunCount() const;
    /// The units that have their final look.
    int settledCount() const;
    UnitPose poseOf(int unit) const;

private:
    int m_unitCount;
    MotionText::Effect m_effect;
    /// How long a unit takes to appear, and the present time. Both are in intervals between two units.
    double m_length;
    double m_time;
};

} // namespace pirouette
