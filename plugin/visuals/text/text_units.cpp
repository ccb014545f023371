#include "visuals/text/text_units.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <utility>

namespace pirouette {

namespace {

/// From Devanagari to Myanmar, and Khmer.
bool hasOwnRules(QChar character)
{
    const char16_t code = character.unicode();
    return (code >= 0x0900 && code <= 0x109f) || (code >= 0x1780 && code <= 0x17ff);
}

/// Qt 6.4 cuts a flag in two if it follows another emoji. An ideograph with marks has the same length and boundaries.
QString withLettersForFlags(QString text)
{
    static const QRegularExpression flag(QStringLiteral("[\\x{1f1e6}-\\x{1f1ff}]{2}"));
    return text.replace(flag, QStringLiteral("\u4e00\u0301\u0301\u0301"));
}

/// Qt has rules of its own for some scripts, but applies them to the emoji and punctuation that follow as well, and
/// tears those apart. So this asks them only between two characters of such a script, and Unicode's rules elsewhere.
class Boundaries
{
public:
    Boundaries(QTextBoundaryFinder::BoundaryType type, const QString &text) : m_text(text)
    {
        QString general = withLettersForFlags(text);
        for (QChar &character : general) {
            if (hasOwnRules(character))
                character = character.isMark() ? u'\u0301' : u'a';
        }
        m_general = QTextBoundaryFinder(type, general);
        if (std::ranges::any_of(text, hasOwnRules))
            m_own = QTextBoundaryFinder(type, text);
    }

    bool hasOneAt(int position)
    {
        if (position == 0)
            return true;
        const QChar before = m_text[position - 1];
        const bool isInside = hasOwnRules(m_text[position]) && (hasOwnRules(before) || before == u'\u200d');
        QTextBoundaryFinder &finder = isInside ? m_own : m_general;
        finder.setPosition(position);
        return finder.isAtBoundary();
    }

private:
    QString m_text;
    QTextBoundaryFinder m_general;
    QTextBoundaryFinder m_own;
};

/// Unicode lets no line break beside a quotation mark, as it may open or close. Before a space or a Chinese
/// character, it is known which.
QString withBracketsForQuotes(QString text)
{
    static const QRegularExpression opening(QStringLiteral("[\u2018\u201c](?=\\p{Han})"));
    static const QRegularExpression closing(
        QStringLiteral("[\u2019\u201d](?=[\\p{Han}\uff08])|[\"'\u2019\u201d](?= )"));
    return text.replace(opening, QStringLiteral("\uff08")).replace(closing, QStringLiteral("\uff09"));
}

} // namespace

std::vector<int> characterStarts(const QString &text)
{
    Boundaries graphemes(QTextBoundaryFinder::Grapheme, text);
    std::vector<int> starts;
    for (int position = 0; position < text.size(); ++position) {
        // A Text has replaced the line feed of a CR LF.
        const bool endsCrLf = position > 0 && text[position - 1] == u'\r' && text[position] == QChar::LineSeparator;
        if (graphemes.hasOneAt(position) && !endsCrLf)
            starts.push_back(position);
    }
    return starts;
}

std::vector<int> wordStarts(const QString &text)
{
    Boundaries words(QTextBoundaryFinder::Word, text);
    Boundaries breaks(QTextBoundaryFinder::Line, withBracketsForQuotes(text));
    std::vector<int> starts;
    bool mayBegin = false;
    for (const int position : characterStarts(text)) {
        mayBegin = mayBegin || (words.hasOneAt(position) && breaks.hasOneAt(position));
        if (!text[position].isSpace() && std::exchange(mayBegin, false))
            starts.push_back(position);
    }
    return starts;
}

} // namespace pirouette
