#include "format/entries/text_table.h"

#include "format/entries/column_kinds.h"
#include "format/entries/row_reader.h"
#include "format/entries/table_head.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

Table splitText(QStringView text, QChar separator, int firstNumber, qsizetype mostRows)
{
    Table table;
    table.separator = separator;
    RowReader reader(text, separator, firstNumber);
    for (TableRow row; std::ssize(table.rows()) < mostRows && reader.next(&row) && table.add(row);) {
    }
    return table;
}

/// Whether the commas outside quotation marks are part of the names: "Fish, chips and peas", or "$1,000".
bool commasAreProse(QStringView whole, const QList<ColumnKind> &kinds)
{
    static const QRegularExpression quoted(QStringLiteral(R"("[^"]*")"));
    static const QRegularExpression amount(QStringLiteral(R"([$€£¥] ?\d+,\d|\d,0\d\d(?![\d.]))"));
    static const QRegularExpression tightComma(QStringLiteral(R"(,(?! ))"));
    const QString text = whole.left(4096).toString().remove(quoted);
    const bool onlyText = kinds.count(ColumnKind::Text) == kinds.size();
    return (onlyText && !text.contains(tightComma)) || (kinds.size() <= 3 && text.contains(amount));
}

/// Whether rows without a named header are a table under their separator.
bool splitsIntoColumns(QStringView text, const Table &sample)
{
    const RowSpan rows = sample.rows();
    const auto separated = std::ranges::count_if(rows, &TableRow::separated);
    if (separated == 0 || sample.separator == u'\t')
        return separated > 0;
    const QList<ColumnKind> kinds = kindsOfColumns(rows);
    if (sample.separator == u',' && commasAreProse(text, kinds))
        return false;
    const bool hasValues = std::ranges::any_of(kinds.sliced(1), [](ColumnKind k) { return k > ColumnKind::Text; });
    return separated == std::ssize(rows) || (hasValues && separated * 2 >= std::ssize(rows));
}

QChar guessSeparator(QStringView text, const EntrySettings &settings, QList<Remark> *notes)
{
    QChar byHeader;
    QChar byShape;
    qsizetype mostKnown = 0;
    Remark unsplit{.changesDraw = false};
    for (const QChar separator : QStringView(u"\t;,|")) {
        const Table sample = splitText(text, separator, 1, Table::sampledRows);
        const RowSpan rows = sample.rows();
        if (const qsizetype known = findNamedHeader(rows, settings).knownHeadings; known > mostKnown) {
            mostKnown = known;
            byHeader = separator;
        }
        if (byShape.isNull() && separator != u'|' && splitsIntoColumns(text, sample))
            byShape = separator;
        if (const auto separated = std::ranges::count_if(rows, &TableRow::separated); separated > 0) {
            // One line may be many names, and numbers after the names may be their weights.
            const bool weighted = std::ranges::any_of(kindsOfColumns(rows).sliced(1), holdsNumbers);
            unsplit = {QStringLiteral("each line was taken for one label, with any \"%1\" in it").arg(separator),
                       &EntrySettings::separator, rows.size() == 1 || weighted || unsplit.changesDraw};
        }
    }
    if (byHeader.isNull() && byShape.isNull() && !unsplit.text.isEmpty())
        notes->append(unsplit);
    return byHeader.isNull() ? byShape : byHeader;
}

/// A list copied from a chat or a README comes between two lines of backticks. Its rows keep their numbers.
QStringView withoutCodeFence(QStringView text)
{
    const QStringView fenced = text.trimmed();
    const qsizetype firstBreak = fenced.indexOf(u'\n');
    return firstBreak > 0 && fenced.startsWith(u"```") && fenced.endsWith(u"\n```")
               ? fenced.sliced(firstBreak).chopped(3)
               : text;
}

} // namespace

Table readTextTable(QStringView text, const EntrySettings &settings, QList<Remark> *notes)
{
    static const QRegularExpression sepLine(QStringLiteral(R"re(^"?sep=([^\r\n"])"?[,;\t ]*(\r\n|\n|\r))re"),
                                            QRegularExpression::CaseInsensitiveOption);
    text = withoutCodeFence(text.sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0));
    const QString beginning = text.left(256).toString();
    const QRegularExpressionMatch declared = sepLine.match(beginning);
    text = text.sliced(declared.capturedLength());
    const QString stated = settings.separator.isNull() ? declared.captured(1) : settings.separator.toString();
    QChar separator = stated.isEmpty() ? QChar() : stated.front();
    if (settings.separator.isNull() && !declared.hasMatch())
        separator = guessSeparator(text, settings, notes);
    return splitText(text, separator, declared.hasMatch() ? 2 : 1, std::numeric_limits<qsizetype>::max());
}

} // namespace pirouette::format
