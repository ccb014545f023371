#pragma once

#include <QFontMetricsF>
#include <QRectF>
#include <QStringList>

#include <functional>

namespace pirouette {

struct FittedLabel {
    /// Empty where the label has no room.
    QStringList lines;
    /// The font's size and the box that holds the lines, in the caller's unit.
    double size = 0;
    QRectF box;
};

/// That font as the label is measured and drawn in it: unhinted, and with colour emoji.
QFont labelFont(QFont font, const QString &label);

/// Labels look best at one size. This gives one that most of them can have, from the sizes that each could. One that
/// could be larger than `usual` does not keep the others from being alike.
double commonLabelSize(std::vector<double> sizes, double usual);

/// Wraps and shrinks one label until it fits, and elides it when it can shrink no more. It measures the text once.
class LabelFitter
{
public:
    /// The widest box for a block of text of this height; empty if there is none.
    using Room = std::function<QRectF(double height)>;

    static constexpr double lineSpacing = 1.2;

    LabelFitter(const QString &label, const QFont &font);

    FittedLabel fit(const Room &room, double smallest, double largest) const;
    /// In a box of that size round the origin.
    FittedLabel fit(QSizeF box, double smallest, double largest) const;
    /// Of the whole label on one line, at a size of 1.
    double width() const;

private:
    struct Word {
        QString text;
        double width = 0;
        double spaceAfter = 0;
        bool endsLine = false;
    };
    using Words = QList<Word>;

    /// Splits where a line may break; if `inside`, also within long words.
    Words split(const QString &text, bool inside) const;
    /// Sets `whole` to whether all of it shows.
    FittedLabel fit(const Words &words, const Room &room, double smallest, double largest, bool *whole) const;
    /// Widths are in the measured font. The last of `mostLines` takes all that is left, however wide.
    QStringList wrap(const Words &words, double width, int mostLines, bool *fits) const;

    QFontMetricsF m_metrics;
    Words m_words;
    /// Empty if no word is long.
    Words m_pieces;
};

} // namespace pirouette
