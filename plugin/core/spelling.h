#pragma once

#include <string_view>

namespace pirouette {

/// The fewest letters to add, drop or replace; or `enough`, once it is clear that it takes no fewer.
std::size_t editsBetween(std::string_view from, std::string_view to, std::size_t enough);

} // namespace pirouette
