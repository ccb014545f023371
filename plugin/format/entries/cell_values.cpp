#include "format/entries/cell_values.h"

#include <QRegularExpression>

#include <cmath>

namespace pirouette::format {

namespace {

/// With plain digits and signs in place of full-width and other ones, and a space for each mark that only groups.
QString plainSpelling(const QString &cell)
{
    QString text = cell.normalized(QString::NormalizationForm_KC);
    for (QChar &c : text) {
        if (c.isDigit())
            c = QChar(u'0' + c.digitValue());
        else if (c == u'\'' || c == u'’')
            c = u' ';
        else if (c == u'−')
            c = u'-';
        else if (c == u'⁄')
            c = u'/';
    }
    return text.trimmed();
}

std::optional<double> readWithMark(QString text, QChar decimalMark)
{
    static const auto pattern = [](const char *decimal, const char *groups) {
        return QRegularExpression(
            QStringLiteral(R"(^[-+]?(\d*|[1-9]\d{0,2}([%2]\d{2})*([%2]\d{3})+)([%1]\d*)?([eE][-+]?\d+)?$)")
                .arg(QLatin1String(decimal), QLatin1String(groups)));
    };
    static const QRegularExpression withPoint = pattern(".", ", ");
    static const QRegularExpression withComma = pattern(",", ". ");
    const bool point = decimalMark == u'.';
    if (!(point ? withPoint : withComma).match(text).hasMatch())
        return std::nullopt;
    bool good = false;
    const double value = text.remove(u' ').remove(point ? u',' : u'.').replace(u',', u'.').toDouble(&good);
    return good ? std::optional(value) : std::nullopt;
}

std::optional<CellNumber> readDecimal(const QString &text, QChar decimalMark)
{
    bool whole = false;
    if (const qlonglong value = text.toLongLong(&whole); whole)
        return CellNumber{.value = static_cast<double>(value)};
    const std::optional<double> withPoint = readWithMark(text, u'.');
    const std::optional<double> withComma = readWithMark(text, u',');
    if (withPoint && withComma)
        return CellNumber{.value = decimalMark == u',' ? *withComma : *withPoint, .ambiguous = withPoint != withComma};
    if (withPoint)
        return CellNumber{.value = *withPoint, .decimalMark = u'.'};
    if (withComma)
        return CellNumber{.value = *withComma, .decimalMark = u','};
    return std::nullopt;
}

} // namespace

std::optional<CellNumber> readCellNumber(const QString &cell, QChar decimalMark)
{
    if (cell.isEmpty() || cell.size() > 64 || cell.front().isLetter())
        return std::nullopt;
    const QString text = plainSpelling(cell);
    if (text.endsWith(u'%') || text.startsWith(u'%')) {
        const QString digits = (text.endsWith(u'%') ? text.chopped(1) : text.sliced(1)).trimmed();
        std::optional<CellNumber> number = readDecimal(digits, decimalMark);
        if (!number)
            return std::nullopt;
        // Nobody means a thousand per cent.
        if (number->ambiguous)
            number = CellNumber{.value = readDecimal(digits, digits.contains(u',') ? u',' : u'.')->value};
        number->value /= 100;
        number->percent = true;
        return number;
    }
    if (const qsizetype slash = text.indexOf(u'/'); slash > 0) {
        const auto above = readDecimal(text.left(slash).trimmed(), decimalMark);
        const auto below = readDecimal(text.sliced(slash + 1).trimmed(), decimalMark);
        if (!above || !below || !std::isfinite(above->value / below->value))
            return std::nullopt;
        return CellNumber{.value = above->value / below->value, .ambiguous = above->ambiguous || below->ambiguous};
    }
    return readDecimal(text, decimalMark);
}

QColor readCellColor(const QString &cell)
{
    static const QRegularExpression bareHex(QStringLiteral("^[0-9a-f]{6}$"));
    static const QRegularExpression rgb(QStringLiteral(R"(^rgb\((\d{1,3}),(\d{1,3}),(\d{1,3})\)$)"));
    const QString text = cell.toLower().remove(u' ');
    if (const QColor color = QColor::fromString(text); color.isValid())
        return color;
    if (bareHex.match(text).hasMatch())
        return QColor::fromString(QString(u'#' + text));
    const QRegularExpressionMatch match = rgb.match(text);
    const auto part = [&](int number) { return match.captured(number).toInt(); };
    return match.hasMatch() && std::max({part(1), part(2), part(3)}) < 256 ? QColor(part(1), part(2), part(3))
                                                                           : QColor();
}

bool namesPicture(const QString &cell)
{
    static const QRegularExpression ending(QStringLiteral(R"(\.(png|jpe?g|svg|gif|webp|bmp)$)"),
                                           QRegularExpression::CaseInsensitiveOption);
    return ending.match(cell).hasMatch();
}

} // namespace pirouette::format
