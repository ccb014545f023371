#pragma once

#include "format/entries/entry_settings.h"

#include <optional>

namespace pirouette::format {

/// Decodes by the byte-order mark, else by `encoding`, else as UTF-8. Without either, UTF-16 and Windows-1252 are read
/// too, and `notes` names the assumption.
std::optional<QString> decodeAnyText(const QByteArray &bytes, const QString &encoding, QList<Remark> *notes,
                                     Remark *error);

} // namespace pirouette::format
