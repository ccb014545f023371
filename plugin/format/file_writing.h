#pragma once

#include "core/export.h"

#include <QByteArray>
#include <QString>

namespace pirouette::format {

/// Replaces the file in one step. If it cannot, the old file stays whole, and it returns "path: cannot be written:
/// cause"; else nothing. Every file that Pirouette writes goes through here.
[[nodiscard]] PIROUETTE_EXPORT QString replaceFile(const QString &path, const QByteArray &bytes);

/// Waits until the file's name is on the disk too, so that what `replaceFile` wrote outlasts a power cut.
void syncFolderOf(const QString &path);

/// Makes the folders that the file `path` needs. If it cannot, returns "path: cannot be written: cause"; else nothing.
[[nodiscard]] PIROUETTE_EXPORT QString makeFolderFor(const QString &path);

} // namespace pirouette::format
