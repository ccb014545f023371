#pragma once

#include <QByteArray>
#include <QMap>

#include <zip.h>

namespace pirouette::test {

/// A zip archive of these files, by their paths.
inline QByteArray zipped(const QMap<QByteArray, QByteArray> &files, bool compressed = true)
{
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    zip_source_keep(memory);
    for (auto file = files.begin(); file != files.end(); ++file) {
        zip_source_t *content = zip_source_buffer(archive, file->constData(), file->size(), 0);
        const zip_int64_t index = zip_file_add(archive, file.key().constData(), content, 0);
        zip_set_file_compression(archive, index, compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, compressed ? 1 : 0);
    }
    zip_close(archive);
    zip_stat_t about;
    zip_source_stat(memory, &about);
    QByteArray bytes(static_cast<qsizetype>(about.size), Qt::Uninitialized);
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), about.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

/// The files of a workbook with one sheet, from what stands inside their outermost elements.
inline QMap<QByteArray, QByteArray> workbookFiles(const QByteArray &rows, const QByteArray &styles = {},
                                                  const QByteArray &strings = {}, const QByteArray &book = {})
{
    const auto link = [](const QByteArray &kind, const QByteArray &target) -> QByteArray {
        return "<Relationship Id='" + kind + "' Type='relationships/" + kind + "' Target='" + target + "'/>";
    };
    return {{"_rels/.rels", "<Relationships>" + link("officeDocument", "xl/workbook.xml") + "</Relationships>"},
            {"xl/_rels/workbook.xml.rels", "<Relationships>" + link("worksheet", "/xl/sheet.xml") +
                                               link("styles", "styles.xml") + link("sharedStrings", "strings.xml") +
                                               "</Relationships>"},
            {"xl/workbook.xml",
             "<workbook xmlns:r='r'>" + book + "<sheets><sheet name='List' r:id='worksheet'/></sheets></workbook>"},
            {"xl/sheet.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
            {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"},
            {"xl/strings.xml", "<sst>" + strings + "</sst>"}};
}

} // namespace pirouette::test
