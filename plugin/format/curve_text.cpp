#include "format/curve_text.h"

#include "core/curves/curve_parser.h"

#include <QCache>

namespace pirouette::format {

namespace {

/// Replaces what web pages, word processors and East Asian keyboards put for ASCII, one for one.
QByteArray plainCurveText(QString text)
{
    for (QChar &character : text) {
        const char16_t code = character.unicode();
        if (code < 0x80)
            continue;
        if (character.isSpace() || character.category() == QChar::Other_Format)
            character = u' ';
        else if (code == 0x2212 || character.category() == QChar::Punctuation_Dash)
            character = u'-';
        else if (code >= 0xFF01 && code <= 0xFF5E)
            character = QChar(code - 0xFF01 + u'!');
    }
    return text.toUtf8();
}

} // namespace

std::optional<CurveText> readCurve(const QString &text, QString *error)
{
    // The cost is roughly in kilobytes: a table, and what grows with the text.
    thread_local QCache<QString, Easing> recent(4096);
    if (const Easing *known = recent.object(text))
        return CurveText{text, *known};

    const QByteArray bytes = plainCurveText(text.left(curves::maxTextLength + 1));
    const std::string_view view(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    curves::ParseError fault;
    const std::optional<Easing> easing = curves::parseCurve(view, &fault);
    if (!easing) {
        if (error) {
            *error = QStringLiteral("the curve %1 cannot be read at character %2: %3")
                         .arg(QString::fromStdString(curves::quotedExcerpt(view)), QString::number(fault.column),
                              QString::fromStdString(fault.cause));
        }
        return std::nullopt;
    }
    recent.insert(text, new Easing(*easing), 5 + text.size() / 100);
    return CurveText{text, *easing};
}

} // namespace pirouette::format
