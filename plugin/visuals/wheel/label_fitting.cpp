#include "visuals/wheel/label_fitting.h"

#include <QFontInfo>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace pirouette {

namespace {

constexpr int measuredPixelSize = 64;
constexpr int mostLabelLines = 4;
/// A stump of fewer characters tells nothing.
constexpr int shortestElidedLabel = 10;
/// More than any wedge shows.
constexpr int longestMeasuredLabel = 300;

constexpr qsizetype longestUnbrokenWord = 15;

/// An address breaks before its "@" and its dots. What is still long is cut into equal parts.
QStringList piecesOfWord(const QString &word)
{
    static const QRegularExpression beforeMark(QStringLiteral("(?=[@._+])"));
    QStringList pieces;
    for (const QString &part : word.split(beforeMark, Qt::SkipEmptyParts)) {
        const qsizetype count = (part.size() + longestUnbrokenWord - 1) / longestUnbrokenWord;
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, part);
        for (qsizetype i = 1, begin = 0; i <= count && begin < part.size(); ++i) {
            letters.setPosition(std::max(begin, part.size() * i / count - 1));
            const qsizetype end = letters.toNextBoundary();
            pieces.append(part.sliced(begin, end - begin));
            begin = end;
        }
    }
    return pieces;
}

QFont atMeasuredSize(QFont font)
{
    font.setPixelSize(measuredPixelSize);
    return font;
}

} // namespace

QFont labelFont(QFont font, const QString &label)
{
    // Without these, a text font that has plain outlines for some emoji is asked first. A keycap begins with a digit,
    // and is whole only if they come before the text font itself.
    static const QStringList emoji{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"};
    static const QRegularExpression onlyEmojiForms(QStringLiteral(R"(^(\s*.(\x{FE0F}|\x{FE0F}?\x{20E3}))+$)"));
    const QStringList own = QStringList{QFontInfo(font).family()} + font.families();
    font.setFamilies(label.size() < 20 && label.contains(onlyEmojiForms) ? emoji + own : own + emoji);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double commonLabelSize(std::vector<double> sizes, double usual)
{
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : std::max(sizes[sizes.size() / 3], std::min(sizes.back(), usual) * 0.66);
}

LabelFitter::LabelFitter(const QString &label, const QFont &font) : m_metrics(atMeasuredSize(labelFont(font, label)))
{
    static const QRegularExpression lineBreak(QStringLiteral(R"(\s*\R\s*)"));
    QStringList lines = label.left(longestMeasuredLabel).split(lineBreak, Qt::SkipEmptyParts);
    for (QString &line : lines)
        line = line.simplified();
    // Qt 6.4 takes a keycap apart at its variation selector, which it does not need.
    const QString text = lines.join(u'\n').replace(QStringLiteral("\uFE0F\u20E3"), QStringLiteral("\u20E3"));
    m_words = split(text, false);
    if (Words pieces = split(text, true); pieces.size() > m_words.size())
        m_pieces = std::move(pieces);
}

LabelFitter::Words LabelFitter::split(const QString &text, bool inside) const
{
    Words words;
    const auto add = [&](const QString &word) {
        const bool endsLine = word.endsWith(u'\n');
        words.append({endsLine ? word.chopped(1) + u' ' : word, m_metrics.horizontalAdvance(word.trimmed()),
                      word.back().isSpace() ? m_metrics.horizontalAdvance(u' ') : 0, endsLine});
    };
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype begin = 0, end = breaks.toNextBoundary(); end > 0; begin = end, end = breaks.toNextBoundary()) {
        const QString word = text.sliced(begin, end - begin);
        const bool broken = inside && word.size() > longestUnbrokenWord;
        for (const QString &piece : broken ? piecesOfWord(word) : QStringList{word})
            add(piece);
    }
    return words;
}

QStringList LabelFitter::wrap(const Words &words, double width, int mostLines, bool *fits) const
{
    QStringList lines;
    double used = 0;
    bool mustBreak = false;
    *fits = true;
    for (const Word &word : words) {
        if (lines.isEmpty() || ((mustBreak || used + word.width > width) && lines.size() < mostLines)) {
            lines.append(QString());
            used = 0;
        } else if (mustBreak && mostLines < mostLabelLines) {
            *fits = false;
        }
        mustBreak = word.endsLine;
        *fits = *fits && used + word.width <= width;
        lines.last() += word.text;
        used += word.width + word.spaceAfter;
    }
    for (QString &line : lines)
        line = line.trimmed();
    return lines;
}

double LabelFitter::width() const
{
    double width = 0;
    for (const Word &word : m_words)
        width += word.width + word.spaceAfter;
    return width / measuredPixelSize;
}

FittedLabel LabelFitter::fit(QSizeF box, double smallest, double largest) const
{
    const auto room = [box](double height) {
        return height > box.height() ? QRectF() : QRectF(-box.width() / 2, -height / 2, box.width(), height);
    };
    return fit(room, smallest, largest);
}

FittedLabel LabelFitter::fit(const Room &room, double smallest, double largest) const
{
    bool whole = false;
    FittedLabel plain = fit(m_words, room, smallest, largest, &whole);
    if (m_pieces.isEmpty())
        return plain;
    // A word is broken only where that makes it much easier to read.
    bool brokenIsWhole = false;
    FittedLabel broken = fit(m_pieces, room, smallest, largest, &brokenIsWhole);
    const bool isSmall = plain.size < 2 * smallest && broken.size > 1.2 * plain.size;
    return !broken.lines.isEmpty() && (!whole || (brokenIsWhole && isSmall)) ? broken : plain;
}

FittedLabel LabelFitter::fit(const Words &words, const Room &room, double smallest, double largest, bool *whole) const
{
    FittedLabel roomiest;
    for (double size = largest; !words.isEmpty(); size = std::max(smallest, size * 0.95)) {
        for (int count = 1; count <= mostLabelLines; ++count) {
            const QRectF box = room(count * size * lineSpacing);
            if (box.width() < std::min(2.0, width()) * size || box.isEmpty())
                break;
            const QStringList lines = wrap(words, box.width() / size * measuredPixelSize, count, whole);
            if (*whole)
                return {lines, size, box};
            const auto length = [](const QStringList &rows, const QRectF &rect) {
                return static_cast<double>(rows.size()) * rect.width();
            };
            if (size <= smallest && length(lines, box) > length(roomiest.lines, roomiest.box))
                roomiest = {lines, size, box};
        }
        if (size <= smallest)
            break;
    }
    const QStringList uncut = roomiest.lines;
    for (QString &line : roomiest.lines)
        line = m_metrics.elidedText(line, Qt::ElideRight, roomiest.box.width() / roomiest.size * measuredPixelSize);
    // A thin wedge has no room for a label's own line breaks, but may have for its words.
    return roomiest.lines != uncut && roomiest.lines.join(u' ').size() < shortestElidedLabel ? FittedLabel() : roomiest;
}

} // namespace pirouette
