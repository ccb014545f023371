#include "format/entries/entry_cells.h"

#include "format/entries/cell_values.h"
#include "format/kinds/field.h"

#include <cmath>

namespace pirouette::format {

namespace {

class EntryCells
{
public:
    EntryCells(RowSpan rows, EntryList *list)
        : m_rows(rows), m_list(*list), m_columns(list->columns), m_entries(std::ssize(rows))
    {
    }

    void read()
    {
        chooseDecimalMark();
        if (readTexts() && readWeights(role::size, m_columns.size) && readWeights(role::odds, m_columns.odds))
            m_list.entries = m_entries;
    }

private:
    bool fail(const TableRow &row, qsizetype column, const QString &cause)
    {
        m_list.error = {cellFault(m_columns, row, column, cause)};
        return false;
    }

    bool failValue(const TableRow &row, qsizetype column, const char *cause)
    {
        return fail(row, column, quotedCell(row.cells.value(column)) + u' ' + cause);
    }

    /// The mark that the other numbers prove, else the one that goes with the separator.
    void chooseDecimalMark()
    {
        for (const TableRow &row : m_rows) {
            for (const qsizetype column : {m_columns.size, m_columns.odds}) {
                const auto number = readCellNumber(row.cells.value(column));
                if (number && !number->decimalMark.isNull()) {
                    m_decimalMark = number->decimalMark;
                    m_markIsProved = true;
                    return;
                }
            }
        }
        m_decimalMark = m_list.separator == u';' ? u',' : u'.';
    }

    bool readTexts()
    {
        for (qsizetype i = 0; i < m_entries.size(); ++i) {
            const TableRow &row = m_rows[i];
            QVariantMap &entry = m_entries[i];
            entry.insert(role::label, labelIn(m_columns, row));
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                if (!row.cells[column].isEmpty() && !m_columns.textRoles[column].isEmpty())
                    entry.insert(m_columns.textRoles[column], row.cells[column]);
            }
            if (QString image = row.cells.value(m_columns.image); !image.isEmpty())
                entry.insert(role::image, image.replace(u'\\', u'/'));
            if (const QString cell = row.cells.value(m_columns.color); !cell.isEmpty()) {
                const QColor color = readCellColor(cell);
                if (!color.isValid())
                    return failValue(row, m_columns.color, "is not a colour such as #e8505b or tomato");
                entry.insert(role::color, colorText(color));
            }
        }
        return true;
    }

    std::optional<CellNumber> numberIn(const TableRow &row, qsizetype column) const
    {
        const QString &cell = row.cells[column];
        const bool perCent = m_columns.headings[column].contains(u'%') && !cell.contains(u'%');
        if (const double exact = row.values.value(column, std::nan("")); !std::isnan(exact))
            return CellNumber{.value = perCent ? exact / 100 : exact, .percent = perCent || cell.contains(u'%')};
        return readCellNumber(perCent ? cell + u'%' : cell, m_decimalMark);
    }

    std::optional<CellNumber> readWeight(const QString &name, const TableRow &row, qsizetype column)
    {
        const char *twoWays = "may have a decimal mark or a thousands mark: write it like 1250 or 1.25";
        const std::optional<CellNumber> number = numberIn(row, column);
        const bool doubtful = number && number->ambiguous && !m_markIsProved;
        if (!number) {
            failValue(row, column, "is not a number");
            m_list.error.setting = name == role::size ? &EntrySettings::sizeColumn : nullptr;
        } else if (doubtful && !row.cells[column].contains(m_decimalMark)) {
            failValue(row, column, twoWays);
        } else if (const QString fault = checkEntry({{name, number->value}}); !fault.isEmpty()) {
            fail(row, column, fault);
        } else {
            if (doubtful && !std::exchange(m_markIsNoted, true)) {
                const QString text = quotedCell(row.cells[column]) + " was read as " + QString::number(number->value);
                m_list.notes.append({cellFault(m_columns, row, column, text + ", but " + twoWays), nullptr, true});
            }
            return number;
        }
        return std::nullopt;
    }

    void noteBlanks(const QList<qsizetype> &blanks, qsizetype column, bool amongPercentages)
    {
        QList<int> numbers;
        for (const qsizetype i : blanks)
            numbers.append(m_rows[i].number);
        QString value = amongPercentages                                 ? "an equal share of what is left of 100%"
                        : column == m_columns.size || m_columns.size < 0 ? "1"
                                                                         : "the size";
        // Someone may have cleared the cell to take a person out of the draw.
        const bool doubtful = !amongPercentages && m_columns.size < 0;
        if (doubtful)
            value += ": write 0 or 1 there";
        if (!numbers.isEmpty())
            m_list.notes.append(
                {m_columns.inWords(column) + " is empty in " + rowsInWords(numbers) + ", which counts as " + value,
                 nullptr, doubtful});
    }

    bool readWeights(const QString &name, qsizetype column)
    {
        QList<qsizetype> blanks;
        qsizetype percentages = 0;
        const TableRow *firstAboveOne = nullptr;
        double sum = 0;
        for (qsizetype i = 0; column >= 0 && i < m_entries.size(); ++i) {
            if (m_rows[i].cells.value(column).isEmpty()) {
                blanks.append(i);
                continue;
            }
            const std::optional<CellNumber> number = readWeight(name, m_rows[i], column);
            if (!number)
                return false;
            percentages += number->percent ? 1 : 0;
            if (!number->percent && number->value > 1 && !firstAboveOne)
                firstAboveOne = &m_rows[i];
            sum += number->value;
            m_entries[i].insert(name, number->value);
        }
        noteBlanks(blanks, column, percentages > 0);
        if (percentages == 0)
            return true;
        if (firstAboveOne)
            return failValue(*firstAboveOne, column, "stands among percentages: give it a % sign");
        // The default of 1 would be 100% here, so empty cells share what the others leave.
        if (!blanks.isEmpty() && sum > 1 - 1e-9)
            return fail(m_rows[blanks.first()], column, "the cell is empty, and the others use up 100%");
        for (const qsizetype i : blanks)
            m_entries[i].insert(name, (1 - sum) / static_cast<double>(blanks.size()));
        return true;
    }

    RowSpan m_rows;
    EntryList &m_list;
    const TableColumns &m_columns;
    Entries m_entries;
    QChar m_decimalMark;
    bool m_markIsProved = false;
    bool m_markIsNoted = false;
};

} // namespace

void readEntryCells(RowSpan rows, EntryList *list)
{
    EntryCells(rows, list).read();
}

QString labelIn(const TableColumns &columns, const TableRow &row)
{
    QString label;
    for (const qsizetype column : columns.label) {
        const QString cell = row.cells.value(column);
        label = label.isEmpty() ? cell : cell.isEmpty() ? label : label + u' ' + cell;
    }
    return label;
}

QString cellFault(const TableColumns &columns, const TableRow &row, qsizetype column, const QString &cause)
{
    return "row " + QString::number(row.number) + ", " + columns.inWords(column) + ": " + cause;
}

} // namespace pirouette::format
