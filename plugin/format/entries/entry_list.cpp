#include "format/entries/entry_list.h"

#include "format/entries/entry_table.h"
#include "format/entries/legacy_text.h"
#include "format/entries/text_table.h"
#include "format/entries/workbook/workbook.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace pirouette::format {

namespace {

EntryList refusedList(const QString &cause)
{
    return {.error = {cause}};
}

void readTextInto(EntryList *list, const QString &text, const EntrySettings &settings)
{
    static const QRegularExpression structured(
        QStringLiteral(
            R"(\A\W{0,2}\s*(\[?\s*\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*[,\]]|<(\?xml|!doctype|html|table)\b|BEGIN:VCARD))"),
        QRegularExpression::CaseInsensitiveOption);
    if (text.size() > maxEntryListBytes)
        list->error = {tooManyBytes()};
    else if (text.left(1024).contains(structured))
        list->error = {QStringLiteral("this is JSON, XML, HTML or vCard, not a list: save it as CSV or .xlsx")};
    else
        readEntryTable(readTextTable(text, settings, &list->notes), settings, list);
}

} // namespace

EntryList readEntryText(const QString &text, const EntrySettings &settings)
{
    EntryList list{.error = checkSettings(settings)};
    if (!list.refused())
        readTextInto(&list, text, settings);
    return list;
}

EntryList readEntryBytes(const QByteArray &bytes, const EntrySettings &settings)
{
    if (bytes.size() > maxEntryListBytes)
        return refusedList(tooManyBytes());
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return refusedList("this workbook is an old .xls, or has a password: save it as .xlsx without one, or as CSV");
    if (bytes.startsWith("{\\rtf") || bytes.startsWith("%PDF-"))
        return refusedList("this is a formatted document: save it as plain text");
    EntryList list{.error = checkSettings(settings)};
    if (list.refused())
        return list;
    if (bytes.startsWith("PK\x03\x04")) {
        if (const std::optional<Table> sheet = readWorkbookSheet(bytes, settings, &list))
            readEntryTable(*sheet, settings, &list);
    } else if (const auto text = decodeAnyText(bytes, settings.encoding.toString(), &list.notes, &list.error)) {
        readTextInto(&list, *text, settings);
    }
    return list;
}

EntryList readEntryFile(const QString &path, const EntrySettings &settings)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        return refusedList("this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        return refusedList(file.errorString());
    if (file.size() > maxEntryListBytes)
        return refusedList(tooManyBytes());
    // A pipe has no size, so the read is bounded too.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : maxEntryListBytes + 1);
    return file.error() == QFile::NoError ? readEntryBytes(bytes, settings) : refusedList(file.errorString());
}

} // namespace pirouette::format
