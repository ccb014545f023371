#include "format/entries/column_kinds.h"

#include "format/entries/cell_values.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

ColumnKind kindOfCell(const QString &cell)
{
    const bool isCode = cell.size() > 1 && cell[0] == u'0' && cell[1].isDigit();
    // A numbered list has "1)".
    if (const auto number = readCellNumber(cell.endsWith(u')') ? cell.chopped(1) : cell); number && !isCode)
        return number->percent ? ColumnKind::Percent : ColumnKind::Number;
    if (cell.startsWith(u'#') && readCellColor(cell).isValid())
        return ColumnKind::Color;
    return namesPicture(cell) ? ColumnKind::Picture : ColumnKind::Text;
}

ColumnKind kindOfColumn(RowSpan rows, qsizetype column)
{
    QList<ColumnKind> kinds;
    bool allColors = true;
    for (const TableRow &row : rows) {
        if (const QString cell = row.cells.value(column); !cell.isEmpty()) {
            kinds.append(kindOfCell(cell));
            allColors = allColors && QColor::isValidColorName(cell);
        }
    }
    if (kinds.isEmpty())
        return ColumnKind::Empty;
    for (const ColumnKind kind : {ColumnKind::Percent, ColumnKind::Number, ColumnKind::Color, ColumnKind::Picture}) {
        if (kinds.count(kind) * 2 >= kinds.size())
            return kind;
    }
    return allColors && column > 0 ? ColumnKind::Color : ColumnKind::Text;
}

} // namespace

QList<ColumnKind> kindsOfColumns(RowSpan rows, qsizetype width)
{
    QList<ColumnKind> kinds(std::max(width, widthOf(rows)));
    for (qsizetype column = 0; column < kinds.size(); ++column)
        kinds[column] = kindOfColumn(rows, column);
    return kinds;
}

bool holdsNumbers(ColumnKind kind)
{
    return kind == ColumnKind::Number || kind == ColumnKind::Percent;
}

bool holdsOnlyText(const TableRow &row)
{
    return std::ranges::all_of(row.cells, [](const QString &cell) { return kindOfCell(cell) == ColumnKind::Text; });
}

bool isPlainWord(const QString &cell)
{
    static const QRegularExpression slip(QStringLiteral(R"(\d|^#\w|^(n/?a|nan|inf|infinity|null|none|tbd|\W+)$)"),
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
    return cell == u'#' || cell == u'%' || (!cell.isEmpty() && !cell.contains(slip));
}

} // namespace pirouette::format
