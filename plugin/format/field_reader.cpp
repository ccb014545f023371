#include "format/field_reader.h"

#include "format/curve_text.h"
#include "format/kinds/part_kinds.h"
#include "format/path_text.h"

namespace pirouette::format {

FieldReader::FieldReader(FileReading &file, QJsonObject object, QString path)
    : m_file(file), m_object(std::move(object)), m_path(std::move(path))
{
}

std::optional<QVariant> FieldReader::read(const Field &field)
{
    using enum Field::Type;
    if (!knows(field.name, field.since))
        return {};
    if (field.type == Target || field.type == Place)
        return operand(field);
    if (field.type == References)
        return QVariant::fromValue(references(field));
    if (field.type == Offset) {
        const QVariantMap axes = numbers(field.name, offsetFields());
        return QVector3D(axes["x"].toFloat(), axes["y"].toFloat(), axes["z"].toFloat());
    }
    const QJsonValue given = take(field.name);
    if (given.isUndefined())
        return {};
    if (field.type == Curve && given.isString())
        return curve(field.name, given.toString());
    if (field.type == Loops && given.toString() == u"infinite")
        return -1;
    auto accepted = field.type == Loops && given.toInt() < 0 ? std::nullopt : acceptValue(field, given.toVariant());
    if (QString cause; !accepted && field.type == Path && given.isString() && !plainPathText(given.toString(), &cause))
        fail(field.name, cause);
    else if (!accepted)
        refuse(field.name, given, allowedValues(field));
    return accepted;
}

QString FieldReader::text(const QString &name, const QString &fallback)
{
    const QJsonValue given = take(name);
    if (!given.isString() && !given.isUndefined())
        refuse(name, given, allowedValues({.type = Field::Type::Text}));
    return given.toString(fallback);
}

QMap<QString, QString> FieldReader::texts(const QString &name, const QString &allowed)
{
    const FieldReader reader = inner(name);
    QMap<QString, QString> texts;
    for (auto field = reader.object().begin(); field != reader.object().end(); ++field) {
        if (!field.value().isString())
            reader.refuse(field.key(), field.value(), allowed);
        texts.insert(field.key(), field.value().toString());
    }
    return texts;
}

QJsonArray FieldReader::array(const QString &name)
{
    const QJsonValue given = take(name);
    if (!given.isArray() && !given.isUndefined())
        refuse(name, given, QStringLiteral("a list in [ ]"));
    return given.toArray();
}

FieldReader FieldReader::inner(const QString &name)
{
    return open(take(name), placeOf(name));
}

FieldReader FieldReader::member(const QString &name, qsizetype index, const QJsonValue &given) const
{
    return open(given, placeAt(m_path, name, index));
}

bool FieldReader::knows(const QString &name, int since)
{
    if (since <= m_file.version)
        return true;
    if (m_object.contains(name)) {
        QString spare = name;
        while (m_object.contains(spare))
            spare.prepend(QStringLiteral("v%1:").arg(m_file.version));
        m_object.insert(spare, m_object.take(name));
    }
    return false;
}

QJsonObject FieldReader::unknown() const
{
    for (auto field = m_object.begin(); field != m_object.end() && m_file.report.wantsWarnings(); ++field) {
        if (field.key() != u"$schema")
            m_file.report.warn(placeOf(field.key()), QStringLiteral("unknown field: it is kept, but does nothing"));
    }
    // An emptied object still holds its memory.
    return m_object.isEmpty() ? QJsonObject() : m_object;
}

void FieldReader::refuseOthers() const
{
    if (!m_object.isEmpty())
        fail(m_object.begin().key(), QStringLiteral("there is no such field here"));
}

void FieldReader::fail(const QString &name, const QString &cause) const
{
    m_file.report.fail(placeOf(name), cause);
}

void FieldReader::refuse(const QString &name, const QJsonValue &given, const QString &allowed) const
{
    m_file.report.refuse(placeOf(name), given, allowed);
}

QJsonValue FieldReader::take(const QString &name)
{
    return failed() ? QJsonValue::Undefined : m_object.take(name);
}

std::optional<QVariant> FieldReader::curve(const QString &name, const QString &text)
{
    if (!m_file.curves.contains(text)) {
        QString cause;
        const std::optional<CurveText> read = readCurve(text, &cause);
        if (!read)
            fail(name, cause);
        m_file.curves.insert(text, read.value_or(CurveText()));
    }
    return QVariant::fromValue(m_file.curves.value(text));
}

std::optional<QVariant> FieldReader::operand(const Field &field)
{
    Operand operand{.key = text(field.name + "Key")};
    if (field.type == Field::Type::Place && m_object.value(field.name).isObject())
        operand.value = numbers(field.name, poseFields());
    else if (const QJsonValue given = take(field.name); given.isString() || given.isUndefined())
        operand.item = given.toString();
    else
        refuse(field.name, given, allowedValues(field));
    return QVariant::fromValue(operand);
}

GivenReferences FieldReader::references(const Field &field)
{
    GivenReferences references;
    const auto fill = [&](QString Operand::*member, const QMap<QString, QString> &given) {
        for (auto each = given.begin(); each != given.end(); ++each) {
            if (!each->isEmpty())
                references[each.key()].*member = *each;
        }
    };
    fill(&Operand::item, texts(field.name, QStringLiteral("an item's id")));
    fill(&Operand::key, texts(referenceKeysName.toString(), QStringLiteral("a key of this timeline")));
    return references;
}

QVariantMap FieldReader::numbers(const QString &name, const QList<Field> &fields)
{
    FieldReader reader = inner(name);
    QVariantMap values;
    for (const Field &field : fields) {
        if (const auto number = reader.read(field))
            values.insert(field.name, *number);
    }
    reader.refuseOthers();
    return values;
}

FieldReader FieldReader::open(const QJsonValue &given, const QString &path) const
{
    if (!given.isObject() && !given.isUndefined())
        m_file.report.refuse(path, given, QStringLiteral("an object in { }"));
    return {m_file, given.toObject(), path};
}

QString FieldReader::placeOf(const QString &name) const
{
    return m_path.isEmpty() ? name : m_path + u'.' + name;
}

} // namespace pirouette::format
