#pragma once

#include "visuals/wheel/label_fitting.h"

#include <QColor>
#include <QImage>

namespace pirouette {

struct LabelLook {
    QFont font;
    QColor color;
    /// A dark edge keeps it readable on a picture.
    bool outlined = false;
    Qt::Alignment alignment = Qt::AlignHCenter;
};

/// The label, with its box in the middle and some room round it. `scale` is the pixels for each unit of its sizes.
/// Colour emoji are bitmaps, which not every font engine can turn. So text is drawn level, and its picture is turned.
QImage labelImage(const FittedLabel &label, double scale, const LabelLook &look);

} // namespace pirouette
