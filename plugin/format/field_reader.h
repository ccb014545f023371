#pragma once

#include "format/kinds/field.h"
#include "format/scene_report.h"
#include "format/timeline.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace pirouette::format {

/// What the readers of one file share.
struct FileReading {
    SceneReport &report;
    int version = 1;
    /// Scenes repeat a few curves many times, and some are costly to build.
    QHash<QString, CurveText> curves;
};

/// Takes the fields of one JSON object, as their descriptions say. After the first error it reads nothing more.
class FieldReader
{
public:
    /// `path` is the object's place, for messages.
    FieldReader(FileReading &file, QJsonObject object, QString path);

    /// In the field's own type. Nothing if it is absent or refused, or newer than the file.
    std::optional<QVariant> read(const Field &field);
    QString text(const QString &name, const QString &fallback = {});
    /// The one of `kinds` that the field names. Null, after an error, if it names none that the file's version has.
    template <typename Kind>
    const Kind *kind(const QString &name, const QList<Kind> &kinds);
    /// An object whose values are all text. `allowed` says what each is, for a message.
    QMap<QString, QString> texts(const QString &name, const QString &allowed);
    QJsonArray array(const QString &name);
    FieldReader inner(const QString &name);
    /// Reads one member of the list `name`.
    FieldReader member(const QString &name, qsizetype index, const QJsonValue &given) const;

    /// Whether the file's version has a field that came with version `since`. If not, a field of that name is
    /// somebody else's. It stays unknown, under a name that no version will use.
    bool knows(const QString &name, int since);
    /// What has not been taken.
    const QJsonObject &object() const { return m_object; }
    /// The same, with a warning for each field.
    QJsonObject unknown() const;
    /// For an object that can keep no unknown field: fails if any is left.
    void refuseOthers() const;

    bool failed() const { return m_file.report.failed(); }
    void fail(const QString &name, const QString &cause) const;
    void refuse(const QString &name, const QJsonValue &given, const QString &allowed) const;

private:
    QJsonValue take(const QString &name);
    std::optional<QVariant> curve(const QString &name, const QString &text);
    std::optional<QVariant> operand(const Field &field);
    GivenReferences references(const Field &field);
    /// An object that may have these fields and no others.
    QVariantMap numbers(const QString &name, const QList<Field> &fields);
    FieldReader open(const QJsonValue &given, const QString &path) const;
    QString placeOf(const QString &name) const;

    FileReading &m_file;
    QJsonObject m_object;
    QString m_path;
};

template <typename Kind>
const Kind *FieldReader::kind(const QString &name, const QList<Kind> &kinds)
{
    const QJsonValue given = take(name);
    const Kind *found = findByName(kinds, given.toString());
    if (found && found->since <= m_file.version)
        return found;
    if (found)
        fail(name, QStringLiteral("%1 needs \"version\": %2").arg(shownValue(given)).arg(found->since));
    else
        refuse(name, given, oneOf(namesOf(kinds)));
    return nullptr;
}

} // namespace pirouette::format
