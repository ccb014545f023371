#include "export/qml_lines.h"

#include "export/qml_names.h"
#include "format/item_properties.h"
#include "format/scene_report.h"

#include <QRegularExpression>

namespace pirouette::designer {

namespace {

constexpr int qmlIndent = 4;
constexpr int qmlLineLength = 110;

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

void QmlLines::handler(const QString &head, const QStringList &statements)
{
    if (statements.size() == 1) {
        line(head + u' ' + statements.first());
    } else if (!statements.isEmpty()) {
        open(head);
        for (const QString &statement : statements)
            line(statement + u';');
        close();
    }
}

void QmlBindings::text(QStringView name, const QString &value)
{
    if (!value.isEmpty())
        bind(name, qmlString(value));
}

void QmlBindings::number(QStringView name, double value, double fallback, double, double)
{
    // A reader looks for these first.
    if (value != fallback || name == u"time" || name == u"start" || name == u"duration")
        bind(name, qmlLiteral(value));
}

void QmlBindings::flag(QStringView name, bool value, bool fallback)
{
    if (value != fallback)
        bind(name, qmlLiteral(value));
}

void QmlBindings::data(QStringView name, const QVariant &value)
{
    if (!value.isValid())
        return;
    const QString literal = assets ? qmlAssetUrl(value.toString()) : qmlLiteral(value);
    bind(name, literal.startsWith(u'{') ? u'(' + literal + u')' : literal);
}

void QmlBindings::place(QStringView name, const format::Operand &value)
{
    if (value.item.isEmpty())
        data(name, value.value);
    else
        bind(name, m_ids.value(value.item));
}

void QmlBindings::offset(QStringView name, const QVector3D &value)
{
    if (!value.isNull())
        bind(name, QStringLiteral("Qt.vector3d(%1, %2, %3)").arg(value.x()).arg(value.y()).arg(value.z()));
}

void QmlBindings::bind(QStringView name, const QString &expression)
{
    bindings.append(name.toString() + ": " + expression);
}

} // namespace pirouette::designer
