#include "controls/sums.h"

#include <QJSEngine>
#include <QRegularExpression>

#include <cmath>

namespace pirouette::designer {

double Sums::result(QString text, const QString &unit, double current) const
{
    constexpr qsizetype longest = 200;
    QHash<QString, double> factors{{QString(), 1}, {"%", current / 100}};
    if (unit == u"ms" || unit == u"s")
        factors.insert({{"ms", unit == u"s" ? 0.001 : 1}, {"s", unit == u"s" ? 1 : 1000}});
    else if (!unit.isEmpty())
        text.remove(unit);
    text = text.replace(u',', u'.').replace(u'−', u'-').replace(u'×', u'*').trimmed();
    if (text.startsWith(u'*') || text.startsWith(u'/'))
        text.prepend(u"100%");
    // The script is written afresh from numbers and signs, so nothing that is typed runs as code.
    static const QRegularExpression token(
        R"(\s*(?:((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?)\s*(%|m?s)?|([-+*/()])))");
    QStringList script;
    qsizetype read = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text.left(longest))) {
        const double number = match.captured(1).toDouble() * factors.value(match.captured(2), NAN);
        script.append(match.hasCaptured(3) ? match.captured(3) : QString::number(number, 'g', 17));
        read += match.capturedLength();
    }
    const QJSValue value = read == text.size() ? qjsEngine(this)->evaluate(script.join(u' ')) : QJSValue();
    return value.isNumber() && std::isfinite(value.toNumber()) ? value.toNumber() : NAN;
}

} // namespace pirouette::designer
