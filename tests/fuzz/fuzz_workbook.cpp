#include "../support/workbook_maker.h"
#include "entry_promises.h"

using namespace pirouette;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    // A changed archive fails its checksums, so other inputs are a workbook's parts, with "~" between them.
    QByteArray bytes = fuzz::inputBytes(data, size);
    if (!bytes.startsWith("PK")) {
        const QByteArrayList parts = bytes.split('~');
        bytes =
            test::zipped(test::workbookFiles(parts.value(0), parts.value(1), parts.value(2), parts.value(3)), false);
    }
    fuzz::requireSoundList(
        format::readEntryBytes(bytes, size % 2 == 0 ? fuzz::someSettings(size) : format::EntrySettings()));
    return 0;
}
