#include "format/entries/entry_list.h"
#include "fuzz_support.h"

#include <array>

using namespace pirouette;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    // Each input is read as it comes, and in one named encoding, so that the seeds stay ordinary files.
    constexpr std::array encodings{"GBK", "Big5", "Shift-JIS", "Windows-1252", "UTF-8", "UTF-16"};
    for (const char *encoding : {"", encodings.at(size % encodings.size())}) {
        QString error;
        const auto list = format::readEntryBytes(fuzz::inputBytes(data, size), QLatin1String(encoding), &error);
        require(list.has_value() == error.isEmpty(), "there is a list or an error");
        if (!list)
            continue;
        for (const QVariantMap &entry : list->entries) {
            require(entry.contains(format::role::label), "an entry has a label");
            require(format::checkEntry(entry).isEmpty(), "a wheel accepts each entry that was read");
            const SegmentWeights weights = format::entryWeights(entry);
            require(std::isfinite(weights.size) && std::isfinite(weights.odds), "sizes and odds are finite");
            for (auto role = entry.keyBegin(); role != entry.keyEnd(); ++role)
                require(*role == format::role::label || list->roles.contains(*role), "the list names each role");
        }
    }
    return 0;
}
