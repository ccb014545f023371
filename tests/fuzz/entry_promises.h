#pragma once

#include "format/entries/entry_list.h"
#include "fuzz_support.h"

#include <array>
#include <cmath>

namespace pirouette::fuzz {

inline void requireSoundList(const format::EntryList &list)
{
    require(!list.refused() || list.entries.isEmpty(), "a list that is refused has no entries");
    for (const QVariantMap &entry : list.entries) {
        require(entry.contains(format::role::label), "an entry has a label");
        require(format::checkEntry(entry).isEmpty(), "a wheel accepts each entry that was read");
        const SegmentWeights weights = format::entryWeights(entry);
        require(std::isfinite(weights.size) && std::isfinite(weights.odds), "sizes and odds are finite");
        static const QStringList usual{"label", "size", "odds", "color", "image"};
        for (auto role = entry.keyBegin(); role != entry.keyEnd(); ++role)
            require(usual.contains(*role) || list.columns.textRoles.contains(*role), "the list names each role");
    }
}

/// One of several ways to state things, so that the seeds can stay ordinary files.
inline format::EntrySettings someSettings(std::size_t number)
{
    static const std::array<format::EntrySettings, 7> all{{{.header = true, .skipUnnamed = true},
                                                           {.header = false, .firstRow = 2, .lastRow = 9},
                                                           {.firstRow = 3, .skipTotal = true, .skipHidden = true},
                                                           {.labelColumn = QVariantList{2, 1}, .oddsColumn = 1},
                                                           {.labelColumn = "name", .sizeColumn = ""},
                                                           {.labelColumn = "", .sheet = 1, .separator = ";"},
                                                           {}}};
    return all.at(number % all.size());
}

} // namespace pirouette::fuzz
