#include "document/timeline/part_fields.h"

#include "core/nanos.h"
#include "document/timeline/reference_edits.h"
#include "format/curve_text.h"
#include "format/item_properties.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pirouette::designer {

namespace {

/// Calls `visit(name, field)` for the fields that need no translation. `AnyClip` is const or not.
template <typename AnyClip, typename Visit>
void forEachPlainClipField(AnyClip &clip, Visit visit)
{
    visit("duration", clip.duration);
    visit("easeIn", clip.easeIn);
    visit("easeOut", clip.easeOut);
    visit("curve", clip.curve);
    visit("blendCurve", clip.blendCurve);
    visit("tweenPosition", clip.tweenPosition);
    visit("tweenRotation", clip.tweenRotation);
    visit("tweenScale", clip.tweenScale);
    visit("hold", clip.hold);
    visit("live", clip.live);
}

QVariant shownField(const format::CurveText &curve)
{
    return curve.text;
}

QVariant shownField(const QVariant &value)
{
    return value;
}

void assignField(bool &flag, const QVariant &value)
{
    flag = value.toBool();
}

void assignField(double &time, const QVariant &value)
{
    if (value.toDouble() >= 0 && value.toDouble() <= maxMs)
        time = value.toDouble();
}

void assignField(format::CurveText &curve, const QVariant &value)
{
    curve = format::readCurve(value.toString(), nullptr).value_or(curve);
}

QString shownPlace(const format::Operand &place)
{
    return place.item.isEmpty() && place != format::Operand() ? otherPlace.toString() : place.item;
}

/// Says what a place is when it is not an item.
QString otherPlaceText(const format::Operand &place)
{
    const QVariantMap pose = place.value.toMap();
    QStringList channels;
    for (auto channel = pose.begin(); channel != pose.end(); ++channel)
        channels.append(channel.key() + u' ' + channel.value().toString());
    return place.key.isEmpty() ? channels.join(u", ") : place.key;
}

/// JSON is read as JSON, and anything else as text.
QVariant payloadOfText(const QString &text)
{
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    if (wrapped.size() == 1)
        return wrapped.first().toVariant();
    return text.isEmpty() ? QVariant() : QVariant(text);
}

QString textOfPayload(const QVariant &payload)
{
    const QVariant readBack = payloadOfText(payload.toString());
    if (readBack.typeId() == payload.typeId() && readBack == payload)
        return payload.toString();
    const QByteArray wrapped =
        QJsonDocument(QJsonArray{QJsonValue::fromVariant(payload)}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.mid(1, wrapped.size() - 2));
}

} // namespace

QVariantMap fieldsOf(const format::Clip &clip)
{
    QVariantMap fields{{"from", clip.fromPrevious ? previousClipPlace.toString() : shownPlace(clip.from)},
                       {"to", shownPlace(clip.to)},
                       {"fromText", otherPlaceText(clip.from)},
                       {"toText", otherPlaceText(clip.to)},
                       {"fromX", clip.fromOffset.x()},
                       {"fromY", clip.fromOffset.y()},
                       {"toX", clip.toOffset.x()},
                       {"toY", clip.toOffset.y()},
                       {"arc", clip.arc}};
    forEachPlainClipField(clip, [&](const char *name, const auto &field) { fields.insert(name, shownField(field)); });
    return fields;
}

QVariantMap fieldsOf(const format::Key &key)
{
    return {{"value", key.value.value}, {"curve", key.curve.text}};
}

QVariantMap fieldsOf(const format::Marker &marker)
{
    return {{"name", marker.name},
            {"payload", textOfPayload(marker.payload)},
            {"essential", marker.essential},
            {"pauses", marker.pauses}};
}

void setField(format::Clip &clip, const QString &name, const QVariant &value, const format::Timeline &timeline)
{
    forEachPlainClipField(clip, [&](const char *field, auto &member) {
        if (name == QLatin1String(field))
            assignField(member, value);
    });
    const double number = value.toDouble();
    if (name == u"from" || name == u"to") {
        const QString id = value.toString();
        const bool previous = id == previousClipPlace;
        if (id != otherPlace)
            (name == u"from" ? clip.from : clip.to) =
                id.isEmpty() || previous ? format::Operand() : operandFor(timeline, id);
        if (name == u"from")
            clip.fromPrevious = previous;
    } else if (name == u"arc" && std::abs(number) <= 1000) {
        clip.arc = number;
    } else if (QStringList{"fromX", "fromY", "toX", "toY"}.contains(name) && std::abs(number) <= 1e6) {
        (name.startsWith(u"from") ? clip.fromOffset : clip.toOffset)[name.endsWith(u'X') ? 0 : 1] =
            static_cast<float>(number);
    }
}

void setField(format::Key &key, const QString &name, const QVariant &value, const QString &property)
{
    const format::ItemProperty *rule = format::findProperty(property);
    if (name == u"curve")
        assignField(key.curve, value);
    else if (name == u"value")
        key.value.value = rule ? format::acceptValue(*rule, value).value_or(key.value.value) : value;
}

void setField(format::Marker &marker, const QString &name, const QVariant &value)
{
    if (name == u"name" && !value.toString().trimmed().isEmpty())
        marker.name = value.toString().trimmed();
    else if (name == u"payload")
        marker.payload = payloadOfText(value.toString());
    else if (name == u"essential")
        marker.essential = value.toBool();
    else if (name == u"pauses")
        marker.pauses = value.toBool();
}

} // namespace pirouette::designer
