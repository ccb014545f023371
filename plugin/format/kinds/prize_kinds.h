#pragma once

#include "format/kinds/item_kinds.h"

/// The items that have entries: the three faces of a DampingWheel.
namespace pirouette::format {

ItemKind wheelKind();
ItemKind reelKind();
ItemKind gridKind();

} // namespace pirouette::format
