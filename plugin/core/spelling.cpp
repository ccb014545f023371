#include "core/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pirouette {

std::size_t editsBetween(std::string_view from, std::string_view to, std::size_t enough)
{
    if (std::max(from.size(), to.size()) - std::min(from.size(), to.size()) >= enough)
        return enough;
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
        if (*std::min_element(row.begin(), row.end()) >= enough)
            return enough;
    }
    return row.back();
}

} // namespace pirouette
