#pragma once

#include "core/export.h"

#include <QColor>
#include <QString>

#include <optional>

namespace pirouette::format {

struct CellNumber {
    /// 25% is 0.25.
    double value = 0;
    bool percent = false;
    /// The decimal mark that the spelling proves, if it proves one.
    QChar decimalMark;
    /// Like 1,250: it is a thousand times more in one country than in another.
    bool ambiguous = false;
};

/// Reads 1.5, 1,5, 1 250,5, 1,250.5, 2e3, 25% and 1/4. `decimalMark` settles ambiguous ones; it may be null.
PIROUETTE_EXPORT std::optional<CellNumber> readCellNumber(const QString &cell, QChar decimalMark = {});

/// Reads what QML does, and also `e8505b`, `light blue` and `rgb(232, 80, 91)`. Invalid for anything else.
PIROUETTE_EXPORT QColor readCellColor(const QString &cell);

/// Whether the cell ends like the name of a picture file.
bool namesPicture(const QString &cell);

} // namespace pirouette::format
