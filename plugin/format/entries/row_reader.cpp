#include "format/entries/row_reader.h"

namespace pirouette::format {

namespace {

bool breaksLine(QChar c)
{
    return c == u'\n' || c == u'\r' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator;
}

} // namespace

RowReader::RowReader(QStringView text, QChar separator, int firstNumber)
    : m_text(text), m_separator(separator), m_number(firstNumber)
{
}

bool RowReader::next(TableRow *row)
{
    while (m_position < m_text.size()) {
        *row = {.number = m_number++};
        for (qsizetype column = 0;; ++column) {
            QString cell = readCell(&row->fault);
            if (!cell.isEmpty())
                row->put(column, std::move(cell));
            if (!row->fault.isEmpty()) {
                m_position = m_text.size();
                return true;
            }
            if (m_position == m_text.size() || breaksLine(m_text[m_position]))
                break;
            row->separated = true;
            ++m_position;
        }
        // Two CRs come from a program that writes CRLF to a file opened as text on Windows.
        const QStringView rest = m_text.sliced(m_position);
        m_position += rest.startsWith(u"\r\r\n") ? 3 : rest.startsWith(u"\r\n") ? 2 : 1;
        if (!row->cells.isEmpty())
            return true;
    }
    return false;
}

bool RowReader::endsCell(qsizetype position) const
{
    return position == m_text.size() || breaksLine(m_text[position]) ||
           (m_text[position] == m_separator && !m_separator.isNull());
}

qsizetype RowReader::skipSpaces(qsizetype position) const
{
    while (!endsCell(position) && m_text[position].isSpace())
        ++position;
    return position;
}

qsizetype RowReader::closingQuote(qsizetype opening) const
{
    qsizetype quote = m_text.indexOf(u'"', opening + 1);
    while (quote >= 0 && m_text.sliced(quote + 1).startsWith(u'"'))
        quote = m_text.indexOf(u'"', quote + 2);
    return quote;
}

QString RowReader::readCell(QString *fault)
{
    const qsizetype begin = skipSpaces(m_position);
    if (!endsCell(begin) && m_text[begin] == u'"') {
        const qsizetype closing = closingQuote(begin);
        if (closing >= 0 && endsCell(skipSpaces(closing + 1))) {
            m_position = skipSpaces(closing + 1);
            QString cell = m_text.sliced(begin + 1, closing - begin - 1).toString();
            cell.replace(QLatin1String("\"\""), QLatin1String("\""))
                .replace(QLatin1String("\r\n"), QLatin1String("\n"));
            return trimmedCell(cell.replace(u'\r', u'\n'));
        }
    }
    m_position = begin;
    while (!endsCell(m_position))
        ++m_position;
    // Text such as `"Lucky" dip` is no quoted cell, and stands as it was typed.
    const QStringView cell = m_text.sliced(begin, m_position - begin);
    if (!m_separator.isNull() && cell.startsWith(u'"') && cell.count(u'"') == 1)
        *fault = QStringLiteral("a quotation mark opens the cell and none closes it");
    return trimmedCell(cell);
}

} // namespace pirouette::format
