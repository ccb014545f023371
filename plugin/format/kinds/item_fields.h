#pragma once

#include "format/kinds/item_kinds.h"

/// The short forms in which kinds of item are described.
namespace pirouette::format::fields {

using Fields = QList<Field>;

constexpr double largestPixelSize = 1e5;

Field number(const char *name, const char *label, double value);
Field pixels(const char *name, const char *label, double value, double most);
Field angle(const char *name, const char *label);
Field share(const char *name, const char *label, double value);
Field flag(const char *name, const char *label, bool value);
Field color(const char *name, const char *label, QRgb value);
Fields under(const Section &section, Fields fields);
/// What every item has.
Fields sized(double width, double height);
Fields fontFamily();

} // namespace pirouette::format::fields
