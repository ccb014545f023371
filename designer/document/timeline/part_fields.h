#pragma once

#include "format/scene.h"

/// The fields of clips, keys and markers by name, in the types that an inspector's controls take. A curve is its text.
/// A place is an item's id, empty for the rest pose, or one of the two words below. A payload is text, or JSON.
namespace pirouette::designer {

inline constexpr QStringView previousClipPlace = u"<previous>";
/// A literal pose, or a key without a stand-in. The fields `fromText` and `toText` then describe it.
inline constexpr QStringView otherPlace = u"<other>";

QVariantMap fieldsOf(const format::Clip &clip);
QVariantMap fieldsOf(const format::Key &key);
QVariantMap fieldsOf(const format::Marker &marker);

/// Each of these ignores a name that the part lacks, and a value that a file could not hold.
void setField(format::Clip &clip, const QString &name, const QVariant &value, const format::Timeline &timeline);
void setField(format::Key &key, const QString &name, const QVariant &value, const QString &property);
void setField(format::Marker &marker, const QString &name, const QVariant &value);

} // namespace pirouette::designer
