#pragma once

#include "format/entries/table.h"
#include "format/entries/workbook/number_format.h"
#include "format/entries/workbook/xml_archive.h"

namespace pirouette::format {

/// What a workbook's cells refer to by number.
struct SharedCellParts {
    QStringList strings;
    /// For each style of cell, its place in `formats`. The first is General.
    QList<qsizetype> styles;
    std::vector<NumberFormat> formats{NumberFormat(QString())};
    bool countsFrom1904 = false;
};

/// Each sets the archive's error if it fails.
QStringList readSharedStrings(XmlArchive &archive, const QString &path);
void readCellStyles(XmlArchive &archive, const QString &path, SharedCellParts *parts);
/// The cells as a spreadsheet shows them. A formula gives the result that was saved with it.
Table readSheetCells(XmlArchive &archive, const QString &path, const SharedCellParts &parts);

/// XML has two spellings of true.
bool isXmlTrue(QStringView value);

} // namespace pirouette::format
