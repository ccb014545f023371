#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

/// What Qt's JSON parser does not tell.
namespace pirouette::format {

/// The parser drops a raw U+FEFF from the start of a string, but keeps an escaped one.
inline QByteArray withEscapedMarks(QByteArray json)
{
    return json.replace("\xEF\xBB\xBF", "\\ufeff");
}

/// At most one more than the number of values. It takes no memory, whereas a parsed value takes far more than its text.
qsizetype countJsonValues(const QByteArray &json);

struct RepeatedField {
    QString name;
    /// In bytes, of its second coming.
    qsizetype offset = 0;
};

/// A field that one object of this valid JSON has twice. The parser would keep only the last.
std::optional<RepeatedField> findRepeatedField(const QByteArray &json);

} // namespace pirouette::format
