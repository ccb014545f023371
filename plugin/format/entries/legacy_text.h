#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace pirouette::format {

/// Reads Unicode where the bytes show that they are Unicode. Otherwise reads them in `encoding`, or, if that is empty,
/// in Windows-1252 provided that the result looks like Western text. It fails rather than return garbled text.
std::optional<QString> decodeAnyText(const QByteArray &bytes, const QString &encoding, QString *error);

} // namespace pirouette::format
