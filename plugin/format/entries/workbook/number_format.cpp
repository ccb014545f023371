#include "format/entries/workbook/number_format.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace pirouette::format {

namespace {

using FormatTokens = QList<NumberFormat::Token>;

/// Rounds 1.005 up, as its fifteen digits would be.
constexpr double nudge = 1 + 4e-16;

/// Spreadsheets keep fifteen digits.
QString generalNumber(double value)
{
    return QString::number(value, 'G', 15);
}

bool isDigitPlace(const NumberFormat::Token &token)
{
    return !token.literal && (token.text == u'0' || token.text == u'#' || token.text == u'?');
}

bool isCodeToken(const NumberFormat::Token &token, QStringView start)
{
    return !token.literal && token.text.startsWith(start);
}

bool hasCode(const FormatTokens &tokens, QStringView start)
{
    return std::ranges::any_of(tokens, [&](const auto &token) { return isCodeToken(token, start); });
}

/// `m` is a minute after an hour or before a second, and else a month.
bool isMinute(const FormatTokens &tokens, qsizetype index)
{
    const auto neighbour = [&](qsizetype step) {
        qsizetype i = index + step;
        while (i >= 0 && i < tokens.size() && (tokens[i].literal || !tokens[i].text.back().isLetter()) &&
               !isCodeToken(tokens[i], u"["))
            i += step;
        return tokens.value(i).text;
    };
    return tokens[index].text.size() <= 2 && (neighbour(-1).contains(u'h') || neighbour(1).startsWith(u's'));
}

QString showDate(const FormatTokens &tokens, double days, bool countsFrom1904)
{
    const qint64 seconds = std::llround(days * 86400);
    // Spreadsheets count a 29 February 1900.
    const QDate origin = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
    const QDate date = origin.addDays(seconds / 86400);
    const qint64 hour = seconds / 3600 % 24;
    const bool halfDays = hasCode(tokens, u"am/pm");
    QString text;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const QString &code = tokens[i].text;
        const auto padded = [&](qint64 number) {
            return QString::number(number).rightJustified(code.size() > 1 ? 2 : 1, u'0');
        };
        const char16_t letter = tokens[i].literal ? u' ' : code.front().unicode();
        if (letter == u'y')
            text += QLocale::c().toString(date, code.size() > 2 ? u"yyyy" : u"yy");
        else if (letter == u'm' && isMinute(tokens, i))
            text += padded(seconds / 60 % 60);
        else if (letter == u'm' || letter == u'd')
            text += QLocale::c().toString(date, code.left(4).replace(u'm', u'M'));
        else if (letter == u'h')
            text += padded(halfDays ? (hour + 11) % 12 + 1 : hour);
        else if (letter == u's')
            text += padded(seconds % 60);
        else if (letter == u'[')
            text += QString::number(seconds / (code[1] == u'h' ? 3600 : code[1] == u'm' ? 60 : 1));
        else if (letter == u'a')
            text += hour < 12 ? "AM" : "PM";
        else
            text += code;
    }
    return text;
}

/// Fills the places for digits from the decimal point outward. The first place takes all that are left.
QString showDigits(const FormatTokens &tokens, double value)
{
    const auto point = std::ranges::find_if(tokens, [](const auto &token) { return isCodeToken(token, u"."); });
    const auto firstPlace = std::find_if(tokens.begin(), point, isDigitPlace);
    const int decimals = static_cast<int>(std::count_if(point, tokens.end(), isDigitPlace));
    bool grouped = false;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const bool beforePlace = token + 1 != tokens.end() && isDigitPlace(token[1]);
        if (isCodeToken(*token, u"%"))
            value *= 100;
        else if (isCodeToken(*token, u",") && beforePlace)
            grouped = true;
        else if (isCodeToken(*token, u",") && token > firstPlace)
            value /= 1000;
    }
    const QString number = QString::number(value * nudge, 'f', decimals);
    QString whole = number.section(u'.', 0, 0);
    QString fraction = number.section(u'.', 1);
    if (whole == u'0')
        whole.clear();

    QString text;
    int written = 0;
    const auto prepend = [&](QChar digit) {
        text.prepend(grouped && written > 0 && written % 3 == 0 ? digit + QStringLiteral(",") : QString(digit));
        ++written;
    };
    for (auto token = point; token != tokens.begin();) {
        --token;
        if (!isDigitPlace(*token)) {
            text.prepend(isCodeToken(*token, u",") ? QString() : token->text);
        } else if (whole.isEmpty() && token->text == u'0') {
            prepend(u'0');
        } else {
            for (bool more = true; more && !whole.isEmpty(); more = token == firstPlace, whole.chop(1))
                prepend(whole.back());
        }
    }
    text += whole;
    for (auto token = point; token != tokens.end(); ++token) {
        if (!isDigitPlace(*token)) {
            text += isCodeToken(*token, u",") ? QString() : token->text;
            continue;
        }
        if (token->text == u'0' || fraction.count(u'0') < fraction.size())
            text += fraction.left(1);
        fraction.remove(0, 1);
    }
    return point != tokens.end() && text.endsWith(u'.') ? text.chopped(1) : text;
}

QString showNumber(const FormatTokens &tokens, double value)
{
    const auto exponent = std::ranges::find_if(tokens, [](const auto &token) { return isCodeToken(token, u"e"); });
    if (exponent != tokens.end()) {
        const auto places = std::count_if(tokens.begin(), exponent, isDigitPlace);
        return QString::number(value * nudge, 'E', static_cast<int>(std::max<qsizetype>(0, places - 1)));
    }
    if (std::ranges::any_of(tokens, isDigitPlace))
        return hasCode(tokens, u"/") || value >= 1e21 ? generalNumber(value) : showDigits(tokens, value);
    QString text;
    for (const NumberFormat::Token &token : tokens)
        text += isCodeToken(token, u"general") || isCodeToken(token, u"@") ? generalNumber(value) : token.text;
    return text;
}

} // namespace

NumberFormat::NumberFormat(const QString &code) : m_sections(1)
{
    // A code, a quoted or escaped text or a currency's sign, padding and remarks, or any other character.
    static const QRegularExpression token(
        QStringLiteral(R"re((general|am/pm|e[+-]|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|[0#?.,%/@])|)re"
                       R"re((?|"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\])|[_*].|\[[^\]]*\]|(.))re"),
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    for (const QRegularExpressionMatch &match :
         token.globalMatch(code.isEmpty() ? "general" : code.left(longestCode))) {
        const QString name = match.captured(1).toLower();
        Section &section = m_sections.last();
        if (match.captured(3) == u';') {
            m_sections.append(Section());
        } else if (!name.isEmpty()) {
            section.tokens.append({name, false});
            section.isDate = section.isDate || QStringView(u"ymdhs[").contains(name.front());
        } else if (const QString text = match.captured(2) + match.captured(3); !text.isEmpty()) {
            section.tokens.append({text});
        }
    }
}

QString NumberFormat::show(double value, bool countsFrom1904) const
{
    constexpr double lastDay = 2'958'465;
    const qsizetype own = value < 0 ? 1 : value == 0 ? 2 : 0;
    const bool hasOwn = own < m_sections.size() && !hasCode(m_sections[own].tokens, u"@");
    const Section &section = m_sections[hasOwn ? own : 0];
    QString text;
    if (!section.isDate)
        text = (value < 0 && !hasOwn ? "-" : "") + showNumber(section.tokens, std::abs(value));
    else if (value >= 0 && value <= lastDay)
        text = showDate(section.tokens, value, countsFrom1904);
    // A format that hides a 0 must not turn it into an empty cell, which counts as 1.
    return text.trimmed().isEmpty() ? generalNumber(value) : text;
}

QString builtInFormat(int id)
{
    static const QHash<int, const char *> codes{
        {1, "0"},           {2, "0.00"},           {3, "#,##0"},     {4, "#,##0.00"},  {9, "0%"},
        {10, "0.00%"},      {11, "0.00E+00"},      {15, "d-mmm-yy"}, {16, "d-mmm"},    {17, "mmm-yy"},
        {18, "h:mm AM/PM"}, {19, "h:mm:ss AM/PM"}, {20, "h:mm"},     {21, "h:mm:ss"},  {22, "yyyy-mm-dd h:mm"},
        {37, "#,##0"},      {38, "#,##0"},         {39, "#,##0.00"}, {40, "#,##0.00"}, {45, "mm:ss"},
        {46, "[h]:mm:ss"},  {47, "mm:ss"}};
    const bool localDate = id == 14 || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
    return localDate ? "yyyy-mm-dd" : codes.value(id, "");
}

} // namespace pirouette::format
