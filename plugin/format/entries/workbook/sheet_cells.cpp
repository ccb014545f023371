#include "format/entries/workbook/sheet_cells.h"

#include <QRegularExpression>

#include <cmath>

namespace pirouette::format {

namespace {

/// Excel's own limits are about 250 formats, 65,490 styles and 1,048,576 rows.
constexpr qsizetype mostNumberFormats = 4096;
constexpr qsizetype mostCellStyles = 1 << 17;
constexpr int lastSheetRow = 1 << 24;

/// Gathers a string from its runs of formatting, without the phonetic guides of Japanese.
class RichText
{
public:
    void opened(QStringView name) { m_inGuide = m_inGuide || name == u"rPh"; }

    void closed(QStringView name, const QString &text)
    {
        if (name == u"t" && !m_inGuide)
            m_text += QStringView(text);
        m_inGuide = m_inGuide && name != u"rPh";
    }

    /// A character that XML cannot hold is written like `_x000D_`.
    QString take()
    {
        static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
        const QString text = std::exchange(m_text, {});
        QString plain;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : escape.globalMatch(text.contains(u"_x") ? text : QString())) {
            plain += text.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
            done = match.capturedEnd();
        }
        plain += QStringView(text).sliced(done);
        return trimmedCell(plain.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n'));
    }

private:
    QString m_text;
    bool m_inGuide = false;
};

/// "AB12" is in column 27, counted from 0; -1 without letters.
qsizetype columnOfCell(QStringView reference)
{
    qsizetype column = 0;
    for (qsizetype i = 0; i < std::min<qsizetype>(reference.size(), 4) && reference[i] >= u'A' && reference[i] <= u'Z';
         ++i)
        column = column * 26 + reference[i].unicode() - u'A' + 1;
    return column - 1;
}

class SheetReader
{
public:
    explicit SheetReader(const SharedCellParts &parts) : m_parts(parts) { table.separator = u'\t'; }

    void opened(QXmlStreamReader &xml)
    {
        const QStringView name = xml.name();
        const QXmlStreamAttributes attributes = xml.attributes();
        m_text.opened(name);
        if (name == u"row") {
            const int number = std::clamp(attributes.value("r").toInt(), m_row.number + 1, m_row.number + lastSheetRow);
            m_row = {.number = number, .hidden = isXmlTrue(attributes.value("hidden"))};
            m_column = -1;
            if (number > lastSheetRow)
                xml.raiseError(damagedWorkbook("a row lies beyond the end of the sheet"));
        } else if (name == u"c") {
            m_column = std::max(m_column + 1, columnOfCell(attributes.value("r")));
            m_cell = {.type = attributes.value("t").toString(), .style = attributes.value("s").toInt()};
        }
    }

    void closed(QXmlStreamReader &xml, const QString &text)
    {
        const QStringView name = xml.name();
        m_text.closed(name == u"v" && m_cell.type == u"str" ? u"t" : name, text);
        if (name == u"v") {
            m_cell.value = text.trimmed();
        } else if (name == u"f") {
            m_cell.hasFormula = true;
        } else if (name == u"c" && m_row.fault.isEmpty() && m_column >= m_row.cells.size()) {
            putCell();
        } else if (name == u"row" && (!m_row.cells.isEmpty() || !m_row.fault.isEmpty())) {
            m_row.separated = m_row.cells.size() > 1;
            if (!table.add(std::exchange(m_row, {.number = m_row.number}))) {
                const TableRow &row = table.rows().back();
                xml.raiseError(QStringLiteral("row %1, column %2: ").arg(row.number).arg(row.cells.size() + 1) +
                               row.fault);
            }
        }
    }

    Table table;

private:
    struct Cell {
        QString type;
        int style = 0;
        QString value;
        bool hasFormula = false;
    };

    void putCell()
    {
        QString text = m_text.take();
        double exact = std::nan("");
        bool good = true;
        if (m_cell.type == u"s" && !m_cell.value.isEmpty()) {
            const qsizetype index = m_cell.value.toInt(&good);
            good = good && index >= 0 && index < m_parts.strings.size();
            text = m_parts.strings.value(index);
        } else if (m_cell.type == u"b") {
            text = isXmlTrue(m_cell.value) ? "TRUE" : "FALSE";
        } else if (m_cell.type == u"e" || m_cell.type == u"d") {
            text = m_cell.value.remove(QLatin1String("T00:00:00"));
        } else if (m_cell.type != u"str" && !m_cell.value.isEmpty()) {
            const double number = m_cell.value.toDouble(&good);
            good = good && std::isfinite(number);
            const NumberFormat &format = m_parts.formats[m_parts.styles.value(m_cell.style)];
            text = good ? trimmedCell(format.show(number, m_parts.countsFrom1904)) : QString();
            exact = format.showsDate() ? exact : number;
        } else if (m_cell.hasFormula && m_cell.type != u"str" && text.isEmpty()) {
            m_row.fault = "the formula's result was not saved: open the workbook in a spreadsheet, and save it again";
        }
        if (!good)
            m_row.fault = damagedWorkbook("the cell's value cannot be read");
        if (text.isEmpty() && m_row.fault.isEmpty())
            return;
        m_row.put(m_column, text);
        while (m_row.values.size() < m_row.cells.size())
            m_row.values.append(m_row.values.size() == m_column ? exact : std::nan(""));
    }

    const SharedCellParts &m_parts;
    TableRow m_row;
    qsizetype m_column = -1;
    Cell m_cell;
    RichText m_text;
};

} // namespace

QStringList readSharedStrings(XmlArchive &archive, const QString &path)
{
    QStringList strings;
    RichText rich;
    const auto closed = [&](QXmlStreamReader &xml, const QString &text) {
        rich.closed(xml.name(), text);
        if (xml.name() == u"si")
            strings.append(rich.take());
        if (strings.size() > maxEntryListCells)
            xml.raiseError(tooManyCells());
    };
    archive.read(path, [&](QXmlStreamReader &xml) { rich.opened(xml.name()); }, closed);
    return strings;
}

void readCellStyles(XmlArchive &archive, const QString &path, SharedCellParts *parts)
{
    QHash<int, QString> codes;
    QHash<int, qsizetype> places;
    bool inCellStyles = false;
    const auto opened = [&](QXmlStreamReader &xml) {
        const int id = xml.attributes().value("numFmtId").toInt();
        if (xml.name() == u"numFmt") {
            codes.insert(id, xml.attributes().value("formatCode").toString());
        } else if (xml.name() == u"xf" && inCellStyles) {
            if (!places.contains(id)) {
                places.insert(id, std::ssize(parts->formats));
                parts->formats.emplace_back(codes.value(id, builtInFormat(id)));
            }
            parts->styles.append(places.value(id));
        }
        inCellStyles = inCellStyles || xml.name() == u"cellXfs";
        if (std::max(codes.size(), places.size()) > mostNumberFormats || parts->styles.size() > mostCellStyles)
            xml.raiseError(damagedWorkbook("it has more styles than a spreadsheet allows"));
    };
    archive.read(path, opened, [&](QXmlStreamReader &xml, const QString &) {
        inCellStyles = inCellStyles && xml.name() != u"cellXfs";
    });
}

Table readSheetCells(XmlArchive &archive, const QString &path, const SharedCellParts &parts)
{
    SheetReader reader(parts);
    archive.read(path, std::bind_front(&SheetReader::opened, &reader), std::bind_front(&SheetReader::closed, &reader));
    return std::move(reader.table);
}

bool isXmlTrue(QStringView value)
{
    return value == u"1" || value == u"true";
}

} // namespace pirouette::format
