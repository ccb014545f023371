#include "visuals/text/shown_text.h"

#include "visuals/text/text_units.h"

#include <private/qquicktext_p_p.h>

namespace pirouette {

void ShownText::read(QQuickText &item, MotionText::Unit unit)
{
    QQuickTextPrivate *const source = QQuickTextPrivate::get(&item);
    QString text;
    std::vector<ShownLine> lines;
    const auto take = [&](QTextLayout &layout, int lineCount) {
        const int offset = static_cast<int>(text.size());
        int length = 0;
        for (int number = 0; number < std::min(lineCount, layout.lineCount()); ++number) {
            const QTextLine line = layout.lineAt(number);
            length = line.textStart() + line.textLength();
            lines.push_back({&layout, number, offset + line.textStart(), offset + length});
        }
        text += layout.text().left(length);
    };
    m_isRich = source->richText && !source->text.isEmpty();
    if (!source->richText && !source->text.isEmpty() && source->lineCount > 0) {
        take(source->layout, source->lineCount - (source->elideLayout ? 1 : 0));
        if (source->elideLayout)
            take(*source->elideLayout, 1);
    }

    const bool isSame = unit == m_unit && text == m_text && (unit != MotionText::Line || lines == m_lines);
    m_text = text;
    m_lines = std::move(lines);
    m_unit = unit;
    if (isSame)
        return;
    if (unit == MotionText::Line)
        m_starts = lineStarts();
    else
        m_starts = unit == MotionText::Word ? wordStarts(text) : characterStarts(text);
}

int ShownText::endOf(int count) const
{
    if (count == 0)
        return 0;
    return count < unitCount() ? m_starts[static_cast<std::size_t>(count)] : static_cast<int>(m_text.size());
}

std::vector<int> ShownText::lineStarts() const
{
    std::vector<int> starts;
    for (const ShownLine &line : m_lines) {
        if (!QStringView(m_text).mid(line.start, line.end - line.start).trimmed().isEmpty())
            starts.push_back(line.start);
    }
    return starts;
}

} // namespace pirouette
