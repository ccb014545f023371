#pragma once

#include "core/export.h"

#include <QString>

namespace pirouette::format {

enum class NameLetters {
    /// The letters and digits of any script, and `_`.
    Any,
    /// ASCII letters and digits, from the first word that begins with a letter. Accents are dropped.
    Ascii,
};

/// The words of `text` as one name: "Ticket No." is `ticketNo`, and "STAFF ID" `staffId`. Empty if it has no word.
PIROUETTE_EXPORT QString camelCase(const QString &text, NameLetters letters = NameLetters::Any);

} // namespace pirouette::format
