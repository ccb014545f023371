#pragma once

#include "core/export.h"

#include <QJsonValue>
#include <QStringList>

namespace pirouette::format {

/// What is wrong with a scene: the first error, and the first few warnings. Each is "place: cause".
struct SceneReport {
    QString error;
    QStringList warnings;

    bool failed() const { return !error.isEmpty(); }
    bool wantsWarnings() const { return warnings.size() < 100; }
    void fail(const QString &place, const QString &cause);
    void warn(const QString &place, const QString &cause);
    /// Fails with "cannot be `value`: it must be `allowed`".
    void refuse(const QString &place, const QJsonValue &value, const QString &allowed);
};

/// The place of a list's member: "timelines[2].tracks[0]". `owner` may be empty.
QString placeAt(const QString &owner, const QString &list, qsizetype index);

/// A JSON value on one line. For a string that is also a QML string literal, but for U+2028 and U+2029.
PIROUETTE_EXPORT QByteArray jsonText(const QJsonValue &value);

/// As `jsonText`, but cut short enough for a message.
QString shownValue(const QJsonValue &value);

} // namespace pirouette::format
