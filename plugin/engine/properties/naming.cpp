#include "engine/properties/naming.h"

#include "core/spelling.h"
#include "engine/properties/value_kind.h"

#include <QJSValue>
#include <QMetaProperty>
#include <QRegularExpression>

#include <private/qqmlmetatype_p.h>

namespace pirouette {

QString describe(const QObject &object)
{
    // Attached objects and groups of properties have no name in QML.
    static const QRegularExpression fromCpp(QStringLiteral("^(.*::|QQuick|QQml)|Attached$"));
    const QString type = QQmlMetaType::prettyTypeName(&object).remove(fromCpp);
    return object.objectName().isEmpty() ? type : QStringLiteral("%1 \"%2\"").arg(type, object.objectName());
}

QString describeScript(const QJSValue &value)
{
    constexpr int longest = 80;
    const QString text = value.isObject() ? describe(value.toVariant()) : value.toString();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QStringList writableNames(const QObject &object)
{
    QStringList names;
    for (int i = 0; i < object.metaObject()->propertyCount(); ++i) {
        if (const QMetaProperty property = object.metaObject()->property(i); property.isWritable())
            names << QString::fromUtf8(property.name());
    }
    return names;
}

QString hintFor(const QString &wrong, const QStringList &names)
{
    const std::string written = wrong.left(64).toLower().toStdString();
    std::size_t fewest = std::min<std::size_t>(written.size() / 2, 3) + 1;
    QString nearest;
    for (const QString &name : names) {
        if (const std::size_t edits = editsBetween(written, name.toLower().toStdString(), fewest); edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest.isEmpty() ? QString() : QStringLiteral("; did you mean \"%1\"?").arg(nearest);
}

bool isAngle(const QString &property)
{
    return property.contains(u"rotation", Qt::CaseInsensitive) || property.endsWith(u"angle", Qt::CaseInsensitive);
}

} // namespace pirouette
