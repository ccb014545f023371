#pragma once

#include "visuals/text/motion_text.h"

#include <vector>

class QTextLayout;

namespace pirouette {

struct ShownLine {
    /// An elided line has a layout of its own.
    QTextLayout *layout = nullptr;
    /// In that layout.
    int number = 0;
    /// In the shown text. The end is not a part of it.
    int start = 0;
    int end = 0;

    bool operator==(const ShownLine &) const = default;
};

/// The characters that a Text shows, without tags and with its ellipsis, in lines and in units.
class ShownText
{
public:
    /// Divides the text anew only if it has changed.
    void read(QQuickText &item, MotionText::Unit unit);

    /// None for rich text, which is one unit.
    const std::vector<ShownLine> &lines() const { return m_lines; }
    int unitCount() const { return m_isRich ? 1 : static_cast<int>(m_starts.size()); }
    /// Where the first `count` units end.
    int endOf(int count) const;

private:
    std::vector<int> lineStarts() const;

    QString m_text;
    std::vector<ShownLine> m_lines;
    std::vector<int> m_starts;
    MotionText::Unit m_unit = MotionText::Character;
    bool m_isRich = false;
};

} // namespace pirouette
