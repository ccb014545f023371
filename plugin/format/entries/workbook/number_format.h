#pragma once

#include "core/export.h"

#include <QStringList>

namespace pirouette::format {

/// A spreadsheet's code for showing a number, such as `00000`, `#,##0.00 "kg"`, `0%` or `dd/mm/yyyy`.
/// It shows English names of months and days, and a decimal point. Colours and conditions are passed over, and a
/// fraction is shown as a decimal number.
class PIROUETTE_EXPORT NumberFormat
{
public:
    /// The empty code is General.
    explicit NumberFormat(const QString &code);

    /// `value` must be finite. A date is a number of days, from the end of 1899 or the start of 1904.
    QString show(double value, bool countsFrom1904 = false) const;
    bool showsDate() const { return m_sections.first().isDate; }

    /// Text that shows as it is, or one code such as `0`, `%`, `mmm` or `[h]`.
    struct Token {
        QString text;
        bool literal = true;
    };

private:
    struct Section {
        QList<Token> tokens;
        bool isDate = false;
    };

    /// For positive numbers, and perhaps for negative ones and for zero.
    QList<Section> m_sections;
};

/// The code of a format that workbooks name only by its number. Where that follows the reader's country, dates are
/// year-month-day.
QString builtInFormat(int id);

} // namespace pirouette::format
