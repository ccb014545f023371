#pragma once

#include "visuals/wheel/face_layout.h"

namespace pirouette {

/// Gives a layout that has its bands and fills the rest: which way labels face, each one's lines and size, the places
/// of the pictures, and whether it is crowded.
void layOutLabels(FaceLayout *layout, const format::Entries &entries, const WheelSegments &segments,
                  const FaceStyle &style);

} // namespace pirouette
