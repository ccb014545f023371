#include "format/entries/table.h"

#include "format/entries/entry_values.h"

namespace pirouette::format {

void TableRow::put(qsizetype column, QString cell)
{
    cells.resize(std::min<qsizetype>(column, maxColumns));
    if (column >= maxColumns)
        fault = QStringLiteral("a list can have at most %1 columns").arg(maxColumns);
    else if (fault.isEmpty())
        cells.append(std::move(cell));
}

bool Table::add(TableRow row)
{
    m_cells += row.cells.size();
    for (const QString &cell : std::as_const(row.cells))
        m_characters += cell.size();
    // A title and a header are no entries, so the exact limit is checked once they are known.
    if (std::ssize(m_rows) > maxEntries + sampledRows)
        row.fault = tooManyEntries();
    else if (m_cells > maxEntryListCells)
        row.fault = tooManyCells();
    else if (m_characters > maxEntryListBytes)
        row.fault = tooManyBytes();
    return m_rows.emplace_back(std::move(row)).fault.isEmpty();
}

RowSpan sampleOf(RowSpan rows)
{
    return rows.first(std::min<std::size_t>(rows.size(), Table::sampledRows));
}

qsizetype widthOf(RowSpan rows)
{
    qsizetype width = 1;
    for (const TableRow &row : rows)
        width = std::max(width, row.cells.size());
    return width;
}

QString trimmedCell(QStringView cell)
{
    // A mark where files were joined, a zero-width space, and DOS's end of file.
    const auto blank = [](QChar c) {
        return c.isSpace() || c == QChar::ByteOrderMark || c.unicode() == 0x200b || c.unicode() == 0x1a;
    };
    while (!cell.isEmpty() && blank(cell.front()))
        cell = cell.sliced(1);
    while (!cell.isEmpty() && blank(cell.back()))
        cell.chop(1);
    // This is how exports stop a spreadsheet from turning 007 into 7.
    if (cell.size() > 3 && cell.startsWith(u"=\"") && cell.endsWith(u'"') && cell.count(u'"') == 2)
        cell = cell.sliced(2, cell.size() - 3);
    return cell.toString();
}

QString listInWords(QStringList words)
{
    const QString last = words.takeLast();
    return words.isEmpty() ? last : words.join(u", ") + " and " + last;
}

QString rowsInWords(const QList<int> &numbers)
{
    constexpr qsizetype shown = 8;
    QStringList words;
    for (const int number : numbers.mid(0, shown))
        words.append(QString::number(number));
    if (numbers.size() == 1)
        return "row " + words.first();
    return QStringLiteral("%1 rows (%2)")
        .arg(numbers.size())
        .arg(numbers.size() > shown ? words.join(u", ") + ", …" : listInWords(words));
}

QString tooManyEntries()
{
    return QStringLiteral("a list can have at most %1 entries").arg(maxEntries);
}

QString tooManyCells()
{
    return QStringLiteral("a list can have at most %1 cells").arg(maxEntryListCells);
}

QString tooManyBytes()
{
    return QStringLiteral("a list can be at most %1 MB").arg(maxEntryListBytes >> 20);
}

} // namespace pirouette::format
