#include "types/wheel/label_fitting.h"

#include <QTextBoundaryFinder>

namespace pirouette {

namespace {

constexpr int measuredPixelSize = 64;
constexpr int mostLabelLines = 4;
/// A stump of fewer characters tells nothing.
constexpr int shortestElidedLabel = 10;
/// More than any wedge shows.
constexpr int longestMeasuredLabel = 300;

QFont atMeasuredSize(QFont font)
{
    font.setPixelSize(measuredPixelSize);
    return font;
}

} // namespace

LabelFitter::LabelFitter(const QString &label, const QFont &font) : m_metrics(atMeasuredSize(font))
{
    const QString text = label.left(longestMeasuredLabel).simplified();
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype begin = 0, end = breaks.toNextBoundary(); end > 0; begin = end, end = breaks.toNextBoundary()) {
        const QString word = text.sliced(begin, end - begin);
        m_words.append({word, m_metrics.horizontalAdvance(word.trimmed()),
                        word.endsWith(u' ') ? m_metrics.horizontalAdvance(u' ') : 0});
    }
}

QStringList LabelFitter::wrap(double width, int mostLines, bool *fits) const
{
    QStringList lines;
    double used = 0;
    *fits = true;
    for (const Word &word : m_words) {
        if (lines.isEmpty() || (used + word.width > width && lines.size() < mostLines)) {
            lines.append(QString());
            used = 0;
        }
        *fits = *fits && used + word.width <= width;
        lines.last() += word.text;
        used += word.width + word.spaceAfter;
    }
    for (QString &line : lines)
        line = line.trimmed();
    return lines;
}

FittedLabel LabelFitter::fit(const Room &room, double smallest, double largest) const
{
    FittedLabel roomiest;
    for (double size = largest; !m_words.isEmpty(); size = std::max(smallest, size * 0.95)) {
        for (int count = 1; count <= mostLabelLines; ++count) {
            const QRectF box = room(count * size * lineSpacing);
            if (box.width() < 2 * size)
                break;
            bool fits = false;
            const QStringList lines = wrap(box.width() / size * measuredPixelSize, count, &fits);
            if (fits)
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
    for (QString &line : roomiest.lines)
        line = m_metrics.elidedText(line, Qt::ElideRight, roomiest.box.width() / roomiest.size * measuredPixelSize);
    return roomiest.lines.join(u' ').size() < shortestElidedLabel ? FittedLabel() : roomiest;
}

} // namespace pirouette
