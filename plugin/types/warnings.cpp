#include "types/warnings.h"

#include "engine/properties/channel_table.h"
#include "types/bad_input.h"

#include <QFile>
#include <QQmlEngine>
#include <QQmlFile>
#include <QQmlInfo>
#include <QQuickItem>
#include <QRegularExpression>

#include <private/qqmlcontextdata_p.h>
#include <private/qqmldata_p.h>
#include <private/qqmlengine_p.h>

namespace pirouette {
namespace {

QQmlEngine *scriptEngineOf(const QObject *object)
{
    QQmlEngine *engine = object ? qmlEngine(object) : nullptr;
    return engine || !object ? engine : qobject_cast<QQmlEngine *>(qjsEngine(object));
}

bool isDeclared(const QObject &object)
{
    const QQmlData *data = QQmlData::get(&object);
    return data && data->outerContext && data->lineNumber > 0;
}

/// Whether it is declared in one of the module's own QML files. Those of Pirouette.Scene may be read from disk.
bool isOwnPart(const QObject &object)
{
    static const QRegularExpression ownFile(
        QStringLiteral(R"(^qrc:/qt-project\.org/imports/Pirouette/|/Pirouette/Scene/\w+\.qml$)"));
    return isDeclared(object) && QQmlData::get(&object)->outerContext->url().toString().contains(ownFile);
}

/// For a part of a control or a scene, the nearest object around it that the application declares. Else the object.
const QObject *subjectOf(const QObject *object)
{
    if (!object || !isOwnPart(*object))
        return object;
    for (const QObject *above = object; above;) {
        if (isDeclared(*above) && !isOwnPart(*above))
            return above;
        const auto *item = qobject_cast<const QQuickItem *>(above);
        above = item && item->parentItem() ? item->parentItem() : above->parent();
    }
    return object;
}

/// Where the object is declared, or else where the script stands that is running.
QQmlError placeOf(const QObject &object, QQmlEngine &engine)
{
    QQmlError place;
    if (isDeclared(object)) {
        const QQmlData *data = QQmlData::get(&object);
        place.setUrl(data->outerContext->url());
        place.setLine(data->lineNumber);
    } else {
        const QJSValue error = engine.newErrorObject(QJSValue::GenericError);
        if (const QJSValue file = error.property(QStringLiteral("fileName")); file.isString()) {
            place.setUrl(QUrl(file.toString()));
            place.setLine(error.property(QStringLiteral("lineNumber")).toInt());
        }
    }
    return place;
}

/// True the first time that an engine is asked about a topic at some place.
bool isFirstMention(QQmlEngine &engine, const QString &topic, const QQmlError &place)
{
    constexpr const char *name = "_pirouetteAdvice";
    auto given = engine.property(name).value<QSet<QString>>();
    const QString key = topic + u' ' + place.toString();
    if (given.contains(key))
        return false;
    engine.setProperty(name, QVariant::fromValue(given << key));
    return true;
}

void advise(const QObject *object, const QString &topic, const QString &message)
{
    QQmlEngine *engine = scriptEngineOf(object);
    if (engine && isFirstMention(*engine, topic, placeOf(*subjectOf(object), *engine)))
        warn(object, message);
}

} // namespace

void warn(const QObject *object, const QString &message)
{
    QQmlEngine *engine = scriptEngineOf(object);
    if (!engine || isDeclared(*object)) {
        qmlWarning(subjectOf(object)).noquote() << message;
        return;
    }
    QQmlError error = placeOf(*object, *engine);
    error.setMessageType(QtWarningMsg);
    error.setDescription(QStringLiteral("QML %1: %2").arg(describe(*object), message));
    QQmlEnginePrivate::warning(engine, error);
}

void adviseOfSeconds(const QObject *object, const char *name, double ms)
{
    // In QML, 1 is a usual way to say "at once".
    if (const bool looksSo = ms >= 0.05 && ms < 5 && ms != 1; !looksSo)
        return;
    advise(object, QLatin1String(name),
           QStringLiteral("%1 is %2, and times are in milliseconds: for %2 seconds, write %3")
               .arg(QLatin1String(name), numberText(ms), numberText(ms * 1000)));
}

void adviseOfAnchors(const QObject *object, const Channel &channel)
{
    if (!isAnchored(channel))
        return;
    const QLatin1String name(channel.object()->metaObject()->property(channel.index()).name());
    advise(object, QStringLiteral("anchors"),
           QStringLiteral("%1 is anchored, so its anchors put \"%2\" straight back: move a margin or an offset of the "
                          "anchors, or a Translate")
               .arg(describe(*channel.object()), name));
}

void adviseOfDirection(const QObject *object)
{
    QQmlEngine *engine = scriptEngineOf(object);
    if (!engine)
        return;
    // Curve.Out and Easing.InQuad are one number, so only the source can tell which was written.
    QQmlError place = placeOf(*object, *engine);
    place.setLine(-1);
    QFile source(QQmlFile::urlToLocalFileOrQrc(place.url()));
    if (!isFirstMention(*engine, QStringLiteral("direction"), place) || !source.exists() ||
        !source.open(QIODevice::ReadOnly))
        return;
    static const QRegularExpression slip(QStringLiteral(R"(^[^/\n]*([cC]urve["']?\s*[:=]|run\()\s*Curve\.(In|Out)\b)"),
                                         QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(source.readAll());
    const QRegularExpressionMatch match = slip.match(text);
    if (!match.hasMatch())
        return;
    place.setLine(static_cast<int>(text.left(match.capturedEnd()).count(u'\n')) + 1);
    place.setMessageType(QtWarningMsg);
    place.setDescription(
        QStringLiteral("Curve.%1 is a direction for a Curve, and no curve itself: write a name such as "
                       "\"%2Cubic\"")
            .arg(match.captured(2), match.captured(2).toLower()));
    QQmlEnginePrivate::warning(engine, place);
}

} // namespace pirouette
