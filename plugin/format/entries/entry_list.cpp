#include "format/entries/entry_list.h"

#include "format/entries/entry_table.h"
#include "format/entries/legacy_text.h"

#include <QFile>
#include <QFileInfo>

namespace pirouette::format {

namespace {

std::nullopt_t refuseEntryList(QString *error, const QString &cause)
{
    *error = cause;
    return std::nullopt;
}

QString entryListTooLarge()
{
    return QStringLiteral("a list can be at most %1 MB").arg(maxEntryListBytes >> 20);
}

/// A list copied from a chat or a README comes between two lines of backticks. Its rows keep their numbers.
QStringView withoutCodeFence(QStringView text)
{
    const QStringView fenced = text.trimmed();
    const qsizetype firstBreak = fenced.indexOf(u'\n');
    return firstBreak > 0 && fenced.startsWith(u"```") && fenced.endsWith(u"\n```")
               ? fenced.sliced(firstBreak).chopped(3)
               : text;
}

} // namespace

std::optional<EntryList> readEntryText(const QString &text, QString *error)
{
    if (text.size() > maxEntryListBytes)
        return refuseEntryList(error, entryListTooLarge());
    const QStringView unmarked = QStringView(text).sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
    return readEntryTable(findTableLayout(withoutCodeFence(unmarked)), error);
}

std::optional<EntryList> readEntryBytes(const QByteArray &bytes, const QString &encoding, QString *error)
{
    if (bytes.size() > maxEntryListBytes)
        return refuseEntryList(error, entryListTooLarge());
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return refuseEntryList(error, QStringLiteral("this is a workbook, not text: save the sheet as CSV"));
    if (bytes.startsWith("{\\rtf") || bytes.startsWith("%PDF-"))
        return refuseEntryList(error, QStringLiteral("this is a formatted document: save it as plain text"));
    const std::optional<QString> text = decodeAnyText(bytes, encoding, error);
    return text ? readEntryText(*text, error) : std::nullopt;
}

std::optional<EntryList> readEntryFile(const QString &path, const QString &encoding, QString *error)
{
    QFile file(path);
    QString cause;
    std::optional<EntryList> list;
    if (QFileInfo(path).isDir())
        cause = QStringLiteral("this is a folder, not a file");
    else if (!file.open(QIODevice::ReadOnly))
        cause = file.errorString();
    else if (file.size() > maxEntryListBytes)
        cause = entryListTooLarge();
    else // A pipe has no size, so the read is bounded too.
        list = readEntryBytes(file.read(file.size() > 0 ? file.size() : maxEntryListBytes + 1), encoding, &cause);
    if (!list)
        *error = path + QLatin1String(": ") + cause;
    return list;
}

} // namespace pirouette::format
