#include "format/entries/workbook/xml_archive.h"

#include "format/entries/table.h"

#ifdef PIROUETTE_HAS_LIBZIP
#include <zip.h>
#endif

namespace pirouette::format {

namespace {

// Far beyond any real workbook. The XML reader's memory and time grow with each of them.
constexpr int deepestElement = 64;
constexpr int mostAttributes = 256;
constexpr qsizetype longestTag = qsizetype{256} * 1024;

bool hasOverlongTag(const QByteArray &xml)
{
    qsizetype last = 0;
    for (qsizetype next = 0; next >= 0 && next - last <= longestTag; next = xml.indexOf('<', next + 1))
        last = next;
    return xml.size() - last > longestTag;
}

} // namespace

#ifdef PIROUETTE_HAS_LIBZIP

XmlArchive::XmlArchive(const QByteArray &bytes)
{
    zip_error_t fault;
    zip_error_init(&fault);
    zip_source_t *source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, &fault);
    if (zip_t *opened = source ? zip_open_from_source(source, ZIP_RDONLY, &fault) : nullptr) {
        m_zip.reset(opened, zip_discard);
    } else {
        zip_source_free(source);
        error =
            damagedWorkbook(zip_error_code_zip(&fault) == ZIP_ER_NOZIP ? "it is cut off" : zip_error_strerror(&fault));
    }
    zip_error_fini(&fault);
}

bool XmlArchive::has(const QString &path) const
{
    return m_zip && zip_name_locate(m_zip.get(), path.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray XmlArchive::unpack(const QString &path)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(m_zip.get(), path.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file) {
        error = damagedWorkbook(path.left(80) + ": " + zip_strerror(m_zip.get()));
        return {};
    }
    QByteArray bytes;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    zip_int64_t count = 0;
    while (bytes.size() <= maxEntryListBytes && (count = zip_fread(file.get(), piece.data(), piece.size())) > 0)
        bytes.append(piece.constData(), count);
    if (count < 0)
        error = damagedWorkbook(path.left(80) + ": " + zip_file_strerror(file.get()));
    else if (bytes.size() > maxEntryListBytes)
        error = tooManyBytes() + " once unpacked, and this workbook is larger: save the sheet as CSV";
    return bytes;
}

#else

XmlArchive::XmlArchive(const QByteArray &)
    : error("this Pirouette was built without libzip, so it reads no workbooks: save the sheet as CSV")
{
}

bool XmlArchive::has(const QString &) const
{
    return false;
}

QByteArray XmlArchive::unpack(const QString &)
{
    return {};
}

#endif

void XmlArchive::read(const QString &path, const Opened &opened, const Closed &closed)
{
    const QByteArray bytes = error.isEmpty() ? unpack(path) : QByteArray();
    if (!error.isEmpty())
        return;
    const QString overgrown = damagedWorkbook(path.left(80) + " is not as a spreadsheet writes it");
    QXmlStreamReader xml(bytes);
    if (hasOverlongTag(bytes) || bytes.contains("<!DOCTYPE") || bytes.contains('\0'))
        xml.raiseError(overgrown);
    QString text;
    for (int depth = 0; !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement()) {
            text.resize(0);
            if (++depth > deepestElement ||
                xml.attributes().size() + xml.namespaceDeclarations().size() > mostAttributes)
                xml.raiseError(overgrown);
            else
                opened(xml);
        } else if (xml.isEndElement()) {
            --depth;
            if (closed)
                closed(xml, text);
        }
    }
    if (xml.error() == QXmlStreamReader::CustomError)
        error = xml.errorString();
    else if (xml.hasError())
        error = damagedWorkbook(path.left(80) + ": " + xml.errorString());
}

QString damagedWorkbook(const QString &cause)
{
    return "the workbook is damaged: " + cause;
}

} // namespace pirouette::format
