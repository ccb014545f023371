#include "format/path_text.h"

#include <QRegularExpression>

#include <array>

namespace pirouette::format {
namespace {

class PathScanner
{
public:
    explicit PathScanner(const QString &text) : m_text(text) { skipGap(); }

    bool isAtEnd() const { return m_position == m_text.size(); }
    qsizetype position() const { return m_position; }
    QChar peek() const { return m_text[m_position]; }

    QChar take()
    {
        const QChar letter = m_text[m_position++];
        skipGap();
        return letter;
    }

    std::optional<double> flag()
    {
        if (isAtEnd() || (peek() != u'0' && peek() != u'1'))
            return std::nullopt;
        return take().digitValue();
    }

    std::optional<double> number()
    {
        static const QRegularExpression form(QStringLiteral(R"(\G[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?)"));
        const QRegularExpressionMatch match = form.match(m_text, m_position);
        bool isNumber = false;
        const double value = match.capturedView().toDouble(&isNumber);
        if (!isNumber || std::abs(value) > largestPathNumber)
            return std::nullopt;
        m_position = match.capturedEnd();
        skipGap();
        return value;
    }

private:
    void skipGap()
    {
        while (!isAtEnd() && (peek().isSpace() || peek() == u','))
            ++m_position;
    }

    const QString &m_text;
    qsizetype m_position = 0;
};

/// -1 if it is no command.
int numbersAfter(QChar command)
{
    constexpr std::array counts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    const qsizetype index = QStringView(u"MLHVCSQTAZmlhvcsqtaz").indexOf(command);
    return index < 0 ? -1 : counts.at(static_cast<std::size_t>(index) % counts.size());
}

} // namespace

std::optional<QString> plainPathText(const QString &text, QString *error)
{
    PathScanner in(text);
    const auto fail = [&](const QString &reason) {
        *error = QStringLiteral("the path cannot be read at character %1: %2").arg(in.position() + 1).arg(reason);
        return std::nullopt;
    };
    if (text.size() > longestPathText)
        return fail(QStringLiteral("it is longer than %1 characters").arg(longestPathText));
    if (in.isAtEnd() || in.peek().toUpper() != u'M')
        return fail(QStringLiteral("it must begin with M, as in \"M 0 0 L 100 0\""));
    QString plain;
    QChar command;
    for (int segments = 0; !in.isAtEnd(); ++segments) {
        if (segments > mostPathSegments)
            return fail(QStringLiteral("it has more than %1 segments").arg(mostPathSegments));
        if (numbersAfter(in.peek()) >= 0)
            command = in.take();
        else if (in.peek().isLetter() || numbersAfter(command) == 0)
            return fail(QStringLiteral("a command must come here, one of M, L, H, V, C, S, Q, T, A and Z"));
        else if (command.toUpper() == u'M')
            command = command.isUpper() ? u'L' : u'l';
        plain += command;
        for (int i = 0; i < numbersAfter(command); ++i) {
            const bool isFlag = command.toUpper() == u'A' && (i == 3 || i == 4);
            const auto value = isFlag ? in.flag() : in.number();
            if (!value) {
                return fail(isFlag ? QStringLiteral("an arc's flag must be 0 or 1")
                                   : QStringLiteral("%1 takes %2 numbers, each within ±10,000,000")
                                         .arg(command)
                                         .arg(numbersAfter(command)));
            }
            plain += u' ' + QString::number(*value, 'f', isFlag ? 0 : 6);
        }
    }
    return plain;
}

} // namespace pirouette::format
