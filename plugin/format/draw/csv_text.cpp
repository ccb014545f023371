#include "format/draw/csv_text.h"

#include <QRegularExpression>

namespace pirouette::format {

QByteArray csvBytes(const QList<QStringList> &rows)
{
    // Where Excel splits at semicolons, it does not see these quotes, so a cell may begin in the middle of one of ours.
    static const QRegularExpression formula(QStringLiteral(R"((^|[;\t\r\n])(?=[\s"]*+[-=+@－＝＋＠]))"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression needsQuotes(QStringLiteral(R"([",;\t\r\n]|^ | $)"));
    QByteArray bytes("\xEF\xBB\xBF");
    for (QStringList cells : rows) {
        for (QString &cell : cells) {
            // A regular expression matches nothing in text that has half a surrogate pair.
            cell = QString::fromUtf8(cell.toUtf8()).replace(formula, QStringLiteral(R"(\1')"));
            if (cell.contains(needsQuotes))
                cell = u'"' + cell.replace(u'"', QStringLiteral(R"("")")) + u'"';
        }
        bytes += cells.join(u',').toUtf8() + "\r\n";
    }
    return bytes;
}

} // namespace pirouette::format
