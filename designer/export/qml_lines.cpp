#include "export/qml_lines.h"

#include "export/qml_names.h"
#include "format/item_values.h"
#include "format/kinds/part_kinds.h"
#include "format/scene_report.h"

#include <QRegularExpression>

namespace pirouette::designer {

namespace {

constexpr int qmlIndent = 4;
constexpr int qmlLineLength = 110;

void bindReferences(QStringList &bindings, const format::Field &field, const format::GivenReferences &references,
                    const QmlIds &ids)
{
    QStringList items;
    QVariantMap keys;
    for (auto given = references.begin(); given != references.end(); ++given) {
        if (!given->item.isEmpty())
            items.append(qmlFieldName(given.key()) + ": " + ids.value(given->item));
        if (!given->key.isEmpty())
            keys.insert(given.key(), given->key);
    }
    if (!items.isEmpty())
        bindings.append(field.name + ": ({ " + items.join(u", ") + " })");
    if (!keys.isEmpty())
        bindings.append(format::referenceKeysName.toString() + ": (" + qmlLiteral(keys) + u')');
}

} // namespace

QString qmlFieldName(const QString &name)
{
    static const QRegularExpression bare(QStringLiteral(R"(\A[a-z][A-Za-z0-9]*\z)"));
    return bare.match(name).hasMatch() ? name : qmlString(name);
}

QString qmlLiteral(const QVariant &value)
{
    QStringList parts;
    switch (value.typeId()) {
    case QMetaType::QString:
        return qmlString(value.toString());
    case QMetaType::QColor:
        return qmlString(format::colorText(value.value<QColor>()));
    case QMetaType::QUrl:
        return qmlAssetUrl(value.toString());
    case QMetaType::QVariantList:
        for (const QVariant &member : value.toList())
            parts.append(qmlLiteral(member));
        return u'[' + parts.join(u", ") + u']';
    case QMetaType::QVariantMap: {
        const QVariantMap map = value.toMap();
        for (auto field = map.begin(); field != map.end(); ++field) {
            const QString name = qmlFieldName(field.key());
            parts.insert(name == u"label" ? 0 : parts.size(), name + ": " + qmlLiteral(field.value()));
        }
        return parts.isEmpty() ? QStringLiteral("{}") : "{ " + parts.join(u", ") + " }";
    }
    default:
        return QString::fromLatin1(format::jsonText(QJsonValue::fromVariant(value)));
    }
}

QString qmlAssetUrl(const QString &url)
{
    return url.isEmpty() ? qmlString(url) : "Qt.resolvedUrl(" + qmlString(url) + u')';
}

void QmlLines::line(const QString &text)
{
    m_text += (text.isEmpty() ? text : QString(qsizetype{qmlIndent} * m_depth, u' ') + text) + u'\n';
}

void QmlLines::lines(const QStringList &texts)
{
    for (const QString &text : texts)
        line(text);
}

void QmlLines::gap()
{
    if (!m_text.endsWith(u"{\n") && !m_text.endsWith(u"\n\n"))
        line({});
}

void QmlLines::open(const QString &head)
{
    line(head + " {");
    ++m_depth;
}

void QmlLines::close()
{
    if (m_text.endsWith(u"\n\n"))
        m_text.chop(1);
    --m_depth;
    line(QStringLiteral("}"));
}

void QmlLines::object(const QString &type, const QStringList &bindings)
{
    const QString oneLine = type + " { " + bindings.join(u"; ") + " }";
    if (qsizetype{qmlIndent} * m_depth + oneLine.size() <= qmlLineLength) {
        line(oneLine);
        return;
    }
    open(type);
    lines(bindings);
    close();
}

void bindField(QStringList &bindings, const format::Field &field, const QVariant &value, const QmlIds &ids)
{
    using enum format::Field::Type;
    const auto bind = [&](const QString &expression) {
        bindings.append(field.name + ": " + (expression.startsWith(u'{') ? u'(' + expression + u')' : expression));
    };
    // A reader looks for the times first.
    const bool expected = field.name == u"time" || field.name == u"start" || field.name == u"duration";
    if (!value.isValid() || (value == field.defaultValue && !expected))
        return;
    if (field.type == Target || field.type == Place) {
        const auto operand = value.value<format::Operand>();
        if (!operand.key.isEmpty())
            bindings.append(field.name + "Key: " + qmlString(operand.key));
        if (!operand.item.isEmpty() || operand.value.isValid())
            bind(operand.item.isEmpty() ? qmlLiteral(operand.value) : ids.value(operand.item));
    } else if (field.type == Id) {
        bind(ids.value(value.toString()));
    } else if (field.type == References) {
        bindReferences(bindings, field, value.value<format::GivenReferences>(), ids);
    } else if (field.type == Offset) {
        const auto offset = value.value<QVector3D>();
        bind(QStringLiteral("Qt.vector3d(%1, %2, %3)").arg(offset.x()).arg(offset.y()).arg(offset.z()));
    } else if (!field.enumType.isEmpty()) {
        bind(field.enumType + u'.' + value.toString().left(1).toUpper() + value.toString().mid(1));
    } else if (field.type == Curve) {
        bind(qmlString(value.value<format::CurveText>().text));
    } else {
        bind(field.type == Asset ? qmlAssetUrl(value.toString()) : qmlLiteral(value));
    }
}

} // namespace pirouette::designer
