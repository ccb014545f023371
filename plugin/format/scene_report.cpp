#include "format/scene_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pirouette::format {

void SceneReport::fail(const QString &place, const QString &cause)
{
    if (!failed())
        error = place + ": " + cause;
}

void SceneReport::warn(const QString &place, const QString &cause)
{
    if (wantsWarnings())
        warnings.append(place + ": " + cause);
}

void SceneReport::refuse(const QString &place, const QJsonValue &value, const QString &allowed)
{
    fail(place, (value.isUndefined() ? QStringLiteral("is missing: it must be ")
                                     : QStringLiteral("cannot be %1: it must be ").arg(shownValue(value))) +
                    allowed);
}

QString placeAt(const QString &owner, const QString &list, qsizetype index)
{
    return (owner.isEmpty() ? owner : owner + u'.') + list + u'[' + QString::number(index) + u']';
}

QByteArray jsonText(const QJsonValue &value)
{
    QByteArrayList parts;
    if (value.isArray()) {
        const QJsonArray array = value.toArray();
        for (const auto &member : array)
            parts.append(jsonText(member));
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto field = object.begin(); field != object.end(); ++field)
            parts.append(jsonText(field.key()) + ": " + jsonText(field.value()));
        return parts.isEmpty() ? QByteArray("{}") : "{ " + parts.join(", ") + " }";
    }
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QString shownValue(const QJsonValue &value)
{
    constexpr qsizetype longest = 80;
    if (value.isArray())
        return QStringLiteral("a list");
    if (value.isObject())
        return QStringLiteral("an object");
    const QString text = QString::fromUtf8(jsonText(value));
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace pirouette::format
