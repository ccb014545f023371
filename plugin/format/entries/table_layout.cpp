#include "format/entries/table_layout.h"

#include "format/entries/cell_values.h"
#include "format/entries/column_names.h"
#include "format/entries/entry_values.h"

#include <QRegularExpression>

#include <span>

namespace pirouette::format {

namespace {

constexpr qsizetype sampledRows = 200;
constexpr qsizetype mostTitleRows = 20;

using RowSpan = std::span<const TableRow>;

enum class ColumnKind { Empty, Text, Number, Percent, Color, Picture };

std::vector<TableRow> sampleRows(const TableLayout &layout)
{
    std::vector<TableRow> rows;
    RowReader reader = layout.rows();
    for (TableRow row; std::ssize(rows) < sampledRows && reader.next(&row);)
        rows.push_back(row);
    return rows;
}

ColumnKind kindOfCell(const QString &cell)
{
    const bool isCode = cell.size() > 1 && cell[0] == u'0' && cell[1].isDigit();
    if (const auto number = readCellNumber(cell); number && !isCode)
        return number->percent ? ColumnKind::Percent : ColumnKind::Number;
    if (cell.startsWith(u'#') && readCellColor(cell).isValid())
        return ColumnKind::Color;
    return namesPicture(cell) ? ColumnKind::Picture : ColumnKind::Text;
}

/// What at least half of the column's cells are, so that one slip is reported and does not change its meaning.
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

QList<ColumnKind> kindsOfColumns(RowSpan rows, qsizetype atLeast = 1)
{
    qsizetype width = atLeast;
    for (const TableRow &row : rows)
        width = std::max(width, row.cells.size());
    QList<ColumnKind> kinds;
    for (qsizetype column = 0; column < width; ++column)
        kinds.append(kindOfColumn(rows, column));
    return kinds;
}

bool holdsOnlyText(const TableRow &row)
{
    return std::ranges::all_of(row.cells, [](const QString &cell) { return kindOfCell(cell) == ColumnKind::Text; });
}

struct NamedHeader {
    qsizetype index = -1;
    qsizetype knownHeadings = 0;
};

/// The row of several cells that has the most of the usual headings, with nothing but a title above it.
NamedHeader findNamedHeader(RowSpan rows)
{
    NamedHeader best;
    int widestAbove = 0;
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(rows), mostTitleRows); ++i) {
        const TableRow &row = rows[i];
        const qsizetype known = std::ranges::count_if(row.cells, isKnownHeading);
        const bool afterGap = i > 0 && row.number > rows[i - 1].number + 1;
        const bool alone = row.filledCells() == 1;
        const bool plausible = alone ? widestAbove == 0 || (afterGap && widestAbove == 1)
                                     : known > 1 || row.filledCells() > widestAbove || afterGap;
        if (row.separated && known > best.knownHeadings && plausible && (known > 1 || holdsOnlyText(row)) &&
            (!alone || isListHeading(row.cells.last())))
            best = {i, known};
        widestAbove = std::max(widestAbove, row.filledCells());
    }
    return best;
}

/// Whether the commas are part of the names: "Fish, chips and peas", or "$1,000".
bool commasAreProse(const TableLayout &layout, RowSpan rows)
{
    static const QRegularExpression amount(QStringLiteral(R"([$€£¥] ?\d+,\d|\d,0\d\d(?![\d.]))"));
    static const QRegularExpression tightComma(QStringLiteral(R"(,(?! ))"));
    const QString text = layout.text.left(4096).toString();
    const QList<ColumnKind> kinds = kindsOfColumns(rows);
    const bool onlyText = kinds.count(ColumnKind::Text) == kinds.size();
    return (onlyText && !text.contains(tightComma)) || (kinds.size() <= 3 && text.contains(amount));
}

/// Whether rows without a named header are a table under this separator.
bool splitsIntoColumns(const TableLayout &layout, RowSpan rows)
{
    const auto separated = std::ranges::count_if(rows, &TableRow::separated);
    if (separated == 0 || layout.separator == u'\t')
        return separated > 0;
    if (layout.separator == u',' && commasAreProse(layout, rows))
        return false;
    const QList<ColumnKind> kinds = kindsOfColumns(rows);
    const bool hasValues = std::ranges::any_of(kinds.sliced(1), [](ColumnKind k) { return k > ColumnKind::Text; });
    return separated == std::ssize(rows) || (hasValues && separated * 2 >= std::ssize(rows));
}

void chooseSeparator(TableLayout *layout)
{
    QChar byHeader;
    QChar byShape;
    qsizetype mostKnown = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        layout->separator = separator;
        const std::vector<TableRow> rows = sampleRows(*layout);
        if (const qsizetype known = findNamedHeader(rows).knownHeadings; known > mostKnown) {
            mostKnown = known;
            byHeader = separator;
        }
        if (byShape.isNull() && separator != u'|' && splitsIntoColumns(*layout, rows))
            byShape = separator;
    }
    layout->separator = byHeader.isNull() ? byShape : byHeader;
}

/// The header of a single column. Further down than the top, only what cannot well be an entry is one.
qsizetype findListHeader(RowSpan rows)
{
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(rows), 4); ++i) {
        const QString cell = rows[i].cells.value(0);
        const bool setApart = i == 0 || rows[i].number > rows[i - 1].number + 1;
        if (isListHeading(cell) && (setApart || cell.compare(u"prize", Qt::CaseInsensitive) != 0))
            return i;
    }
    return -1;
}

/// Whether a cell above a column of numbers names the column, and is not a number gone wrong.
bool couldHeadNumbers(const QString &cell)
{
    static const QRegularExpression slip(QStringLiteral(R"(\d|^#\w|^(n/?a|nan|inf|infinity|null|none|tbd|\W+)$)"),
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
    return cell == u'#' || cell == u'%' || (!cell.isEmpty() && !cell.contains(slip));
}

/// A header in words of the user's own: a first full row of text above a column of numbers.
qsizetype findUnnamedHeader(RowSpan rows)
{
    const auto full = std::ranges::find_if(rows, [](const TableRow &row) { return row.filledCells() > 1; });
    const qsizetype index = full - rows.begin();
    if (full == rows.end() || index > 3 || !holdsOnlyText(*full))
        return -1;
    const QList<ColumnKind> kinds = kindsOfColumns(rows.subspan(index + 1), full->cells.size());
    for (qsizetype i = 0; i < full->cells.size(); ++i) {
        if (couldHeadNumbers(full->cells[i]) && (kinds[i] == ColumnKind::Number || kinds[i] == ColumnKind::Percent))
            return index;
    }
    return -1;
}

/// How many rows above a table with no header are its title: lone cells that an empty row or `# ` sets apart.
qsizetype countTitleRows(RowSpan rows)
{
    const auto isLone = [](const TableRow &row) { return row.filledCells() == 1; };
    const auto table = std::ranges::find_if_not(rows, isLone);
    if (table == rows.begin() || table == rows.end() || std::any_of(table, rows.end(), isLone))
        return 0;
    const auto isRemark = [](const TableRow &row) { return row.cells.first().startsWith(u"# "); };
    const bool setApart = table->number > std::prev(table)->number + 1 || std::all_of(rows.begin(), table, isRemark);
    return setApart && table - rows.begin() <= 4 ? table - rows.begin() : 0;
}

QStringList rolesByContent(const QList<ColumnKind> &kinds)
{
    QStringList names(kinds.size());
    qsizetype label = kinds.indexOf(ColumnKind::Text);
    if (label < 0)
        label = std::min(kinds.size() - 1, std::ranges::find_if(kinds, [](ColumnKind kind) {
                                               return kind != ColumnKind::Empty;
                                           }) - kinds.begin());
    names[label] = role::label;
    const auto claim = [&](ColumnKind kind, const QString &name) {
        // Numbers before the label count the rows.
        for (qsizetype i = kind == ColumnKind::Number ? label : 0; i < kinds.size() && !names.contains(name); ++i) {
            if (kinds[i] == kind && names[i].isEmpty())
                names[i] = name;
        }
    };
    claim(ColumnKind::Percent, role::odds);
    claim(ColumnKind::Number, role::size);
    claim(ColumnKind::Number, role::odds);
    claim(ColumnKind::Color, role::color);
    claim(ColumnKind::Picture, role::image);
    return rolesForHeadings(names);
}

/// Where no heading says which column has the labels, it is the first free one with text, else the first free one.
void chooseLabelColumn(QStringList *roles, const QList<ColumnKind> &kinds)
{
    const QStringList taken{role::size, role::odds, role::color, role::image};
    for (const bool needsText : {true, false}) {
        for (qsizetype i = 0; i < roles->size() && !roles->contains(role::label); ++i) {
            if (!taken.contains(roles->at(i)) &&
                (needsText ? kinds[i] == ColumnKind::Text : kinds[i] != ColumnKind::Empty))
                (*roles)[i] = role::label;
        }
    }
}

} // namespace

TableLayout findTableLayout(QStringView text)
{
    static const QRegularExpression sepLine(QStringLiteral(R"re(^"?sep=([^\r\n"])"?[,;\t ]*(\r\n|\n|\r))re"),
                                            QRegularExpression::CaseInsensitiveOption);
    TableLayout layout{.text = text};
    const QString beginning = text.left(256).toString();
    if (const auto match = sepLine.match(beginning); match.hasMatch())
        layout = {.text = text.sliced(match.capturedLength()), .firstNumber = 2, .separator = match.captured(1).at(0)};
    else
        chooseSeparator(&layout);

    const std::vector<TableRow> sample = sampleRows(layout);
    RowSpan rows = sample;
    qsizetype header = findNamedHeader(rows).index;
    if (header < 0)
        header = kindsOfColumns(rows).size() == 1 ? findListHeader(rows) : findUnnamedHeader(rows);
    if (header < 0) {
        if (const qsizetype title = countTitleRows(rows); title > 0) {
            layout.lastHeadRow = rows[title - 1].number;
            rows = rows.subspan(title);
        }
        layout.across = rows.size() == 1 && rows[0].filledCells() > 2 && holdsOnlyText(rows[0]);
        layout.roles = rolesByContent(kindsOfColumns(rows));
        return layout;
    }

    layout.lastHeadRow = rows[header].number;
    layout.headings = rows[header].cells;
    rows = rows.subspan(header + 1);
    layout.roles = rolesForHeadings(layout.headings);
    chooseLabelColumn(&layout.roles, kindsOfColumns(rows, layout.headings.size()));
    return layout;
}

} // namespace pirouette::format
