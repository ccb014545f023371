#include "entry_promises.h"

using namespace pirouette;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    // Each input is read as it comes, and with some things stated.
    constexpr std::array encodings{"GBK", "Big5", "Shift-JIS", "Windows-1252", "UTF-8", "UTF-16"};
    format::EntrySettings stated = fuzz::someSettings(size);
    stated.encoding = encodings.at(size % encodings.size());
    for (const format::EntrySettings &settings : {format::EntrySettings(), stated})
        fuzz::requireSoundList(format::readEntryBytes(fuzz::inputBytes(data, size), settings));
    return 0;
}
