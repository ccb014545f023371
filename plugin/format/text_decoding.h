#pragma once

#include "core/export.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace pirouette::format {

/// Whether a byte-order mark, or the zero bytes of UTF-16, say which encoding the bytes are in.
PIROUETTE_EXPORT bool declaresUnicode(const QByteArray &bytes);

/// Reads UTF-8, or UTF-16 of either byte order, with or without a byte-order mark; UTF-32 needs one. The mark is
/// dropped and line endings are kept. Anything else fails, and `error` names the line.
PIROUETTE_EXPORT std::optional<QString> decodeUnicode(const QByteArray &bytes, QString *error);

/// The line, from 1, that holds `text[position]`. LF, CRLF and CR each end a line.
PIROUETTE_EXPORT qsizetype lineAt(QStringView text, qsizetype position);

} // namespace pirouette::format
