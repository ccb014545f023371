#include "format/entries/table_head.h"

#include "format/entries/column_kinds.h"
#include "format/entries/column_names.h"

namespace pirouette::format {

namespace {

constexpr qsizetype mostTitleRows = 20;
/// Above a header that is not one of several known headings.
constexpr qsizetype fewTitleRows = 3;

bool followsGap(RowSpan rows, qsizetype index)
{
    return index > 0 && index < std::ssize(rows) && rows[index].number > rows[index - 1].number + 1;
}

/// The header of a single column. Below the top, a heading's word is as likely an entry, unless a title precedes it.
qsizetype findListHeader(RowSpan rows, const EntrySettings &settings)
{
    bool onlyPhrases = true;
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(rows), fewTitleRows + 1); ++i) {
        const QString cell = rows[i].cells.value(0);
        const bool belowTitle = followsGap(rows, i) || (onlyPhrases && cell.toLower() != u"prize");
        if (isListHeading(cell, settings) && (i == 0 || belowTitle))
            return i;
        onlyPhrases = onlyPhrases && cell.contains(u' ');
    }
    return -1;
}

/// The first row of several cells, if it is near the top; else -1.
qsizetype firstFullRow(RowSpan rows)
{
    const qsizetype index = std::ranges::find_if_not(rows, &TableRow::isLoneCell) - rows.begin();
    return index < std::ssize(rows) && index <= fewTitleRows ? index : -1;
}

/// A header in words of the user's own: a first full row of text above a column of numbers.
qsizetype findUnnamedHeader(RowSpan rows)
{
    const qsizetype index = firstFullRow(rows);
    if (index < 0 || !holdsOnlyText(rows[index]))
        return -1;
    const QStringList &cells = rows[index].cells;
    const QList<ColumnKind> kinds = kindsOfColumns(rows.subspan(index + 1), cells.size());
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (isPlainWord(cells[i]) && holdsNumbers(kinds[i]))
            return index;
    }
    return -1;
}

/// How many rows above a table with no header are its title: lone cells that an empty row or `# ` sets apart.
qsizetype countTitleRows(RowSpan rows)
{
    const auto table = std::ranges::find_if_not(rows, &TableRow::isLoneCell);
    const qsizetype count = table - rows.begin();
    if (table == rows.end() || count > fewTitleRows + 1 ||
        std::ranges::any_of(table, rows.end(), &TableRow::isLoneCell))
        return 0;
    const auto isRemark = [](const TableRow &row) { return row.cells.first().startsWith(u"# "); };
    return followsGap(rows, count) || std::all_of(rows.begin(), table, isRemark) ? count : 0;
}

QString rowInWords(const TableRow &row)
{
    return QStringLiteral("row %1 (%2)").arg(QString::number(row.number), quotedCell(row.cells.join(u", ")));
}

/// A plain list of names needs no guess, so it gets a note only where a row near its top stands out.
void noteMissingHeader(RowSpan rows, QList<Remark> *notes)
{
    const auto note = [&](const TableRow &row, bool doubtful) {
        notes->append(
            {rowInWords(row) + " was taken for an entry, not for a header", &EntrySettings::header, doubtful});
    };
    const TableRow &first = rows.front();
    if (rows.size() == 1)
        return;
    if (widthOf(rows) > 1)
        return note(first, holdsOnlyText(first) || std::ranges::any_of(first.cells, readsLikeHeading));
    for (const TableRow &row : rows.first(std::min<std::size_t>(rows.size(), fewTitleRows + 1))) {
        if (readsLikeHeading(row.cells.value(0)))
            return note(row, true);
    }
    const bool setApart = followsGap(rows, 1) && rows.size() > 2 && !followsGap(rows, 2);
    if (setApart || (holdsOnlyText(first) && holdsNumbers(kindsOfColumns(rows.subspan(1)).first())))
        note(first, true);
}

/// A label's heading, or two known ones, beside other cells make a header with no guess.
void noteHeader(const TableRow &row, const EntrySettings &settings, QList<Remark> *notes)
{
    const auto headsLabel = [&](const QString &cell) { return isListHeading(cell, settings); };
    const bool sure =
        std::ranges::any_of(row.cells, headsLabel) || findNamedHeader({&row, 1}, settings).knownHeadings > 1;
    if (!sure || (row.isLoneCell() && settings.labelColumn.toString() != row.cells.last()))
        notes->append({rowInWords(row) + " was taken for a header", &EntrySettings::header, !sure});
}

void noteTitle(RowSpan title, bool couldBeEntries, QList<Remark> *notes)
{
    QList<int> numbers;
    for (const TableRow &row : title)
        numbers.append(row.number);
    const QString text = title.size() == 1 ? rowInWords(title.front()) + " was" : rowsInWords(numbers) + " were";
    notes->append({text + " taken for a title, and left out", &EntrySettings::firstRow, couldBeEntries});
}

} // namespace

NamedHeader findNamedHeader(RowSpan rows, const EntrySettings &settings)
{
    NamedHeader best;
    int widestAbove = 0;
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(rows), mostTitleRows); ++i) {
        const TableRow &row = rows[i];
        const qsizetype known =
            std::ranges::count_if(row.cells, [&](const QString &cell) { return isKnownHeading(cell, settings); });
        const bool alone = row.isLoneCell();
        const bool plausible = alone ? widestAbove == 0 || (followsGap(rows, i) && widestAbove == 1)
                                     : known > 1 || row.filledCells() > widestAbove || followsGap(rows, i);
        if (row.separated && known > best.knownHeadings && plausible && (known > 1 || holdsOnlyText(row)) &&
            (!alone || isListHeading(row.cells.last(), settings)))
            best = {i, known};
        widestAbove = std::max(widestAbove, row.filledCells());
    }
    return best;
}

TableHead findTableHead(RowSpan rows, const EntrySettings &settings, QList<Remark> *notes)
{
    const auto isAboveFirst = [&](const TableRow &row) { return row.number < settings.firstRow.toInt(); };
    const qsizetype skipped = std::ranges::find_if_not(rows, isAboveFirst) - rows.begin();
    rows = sampleOf(rows.subspan(skipped));
    if (rows.empty())
        return {skipped};

    const bool guessesHeader = settings.header.isNull();
    const bool guessesTitle = settings.firstRow.isNull();
    const bool oneColumn = widthOf(rows) == 1;
    qsizetype header = -1;
    bool known = false;
    if (guessesHeader || settings.header.toBool()) {
        header = findNamedHeader(guessesTitle ? rows : rows.first(1), settings).index;
        if (header < 0 && oneColumn)
            header = findListHeader(rows, settings);
        known = header >= 0;
        if (!known)
            header = guessesHeader ? findUnnamedHeader(rows) : std::max<qsizetype>(0, firstFullRow(rows));
        if (!guessesTitle && header > 0)
            header = guessesHeader ? -1 : 0;
    }
    const qsizetype title = header >= 0 ? header : guessesTitle ? countTitleRows(rows) : 0;

    if (title > 0) {
        const auto isAsWide = [&](const TableRow &row) { return row.filledCells() >= rows[title].filledCells(); };
        noteTitle(rows.first(title), !known || std::ranges::any_of(rows.first(title), isAsWide), notes);
    }
    if (guessesHeader && header < 0)
        noteMissingHeader(rows.subspan(title), notes);
    else if (guessesHeader)
        noteHeader(rows[header], settings, notes);
    return {skipped + title, header >= 0};
}

} // namespace pirouette::format
