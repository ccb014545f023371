#include "panels/inspector/part_controls.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace pirouette::designer {

namespace {

QString shownPlace(const format::Operand &place)
{
    if (!place.item.isEmpty() || place == format::Operand())
        return place.item;
    const QVariantMap pose = place.value.toMap();
    QStringList channels;
    for (auto channel = pose.begin(); channel != pose.end(); ++channel)
        channels.append(channel.key() + u' ' + channel.value().toString());
    return place.key.isEmpty() ? channels.join(u", ") : u'“' + place.key + u'”';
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

/// `shown` turns the field's value into the control's. `given` turns the control's, and the field's old value, into one
/// for `acceptValue`.
template <typename Part, typename Shown, typename Given>
format::PartField<Part> translated(const format::PartField<Part> &field, const format::Field &control, Shown shown,
                                   const Given &given)
{
    return {control, [=](const Part &part) -> QVariant { return shown(field.get(part)); },
            [=](Part &part, const QVariant &value) {
                if (const auto accepted = format::acceptValue(field, given(value, field.get(part))))
                    field.set(part, *accepted);
            }};
}

QVariant asShown(const QVariant &value)
{
    return value;
}

QVariant asGiven(const QVariant &value, const QVariant & /*old*/)
{
    return value;
}

template <typename Part>
format::PartField<Part> axisOfOffset(const format::PartField<Part> &offset, int axis)
{
    const QString letter = format::offsetFields().at(axis).name;
    format::Field number = offset.inRow(offset.label, u'+' + letter.toUpper());
    number.name += u'.' + letter;
    number.label += u' ' + letter.toUpper();
    number.type = format::Field::Type::Number;
    return translated(
        offset, number, [axis](const QVariant &value) { return double{value.value<QVector3D>()[axis]}; },
        [axis](const QVariant &value, const QVariant &old) {
            auto vector = old.value<QVector3D>();
            vector[axis] = value.toFloat();
            return vector;
        });
}

template <typename Part>
format::PartField<Part> valueOfKey(const format::PartField<Part> &value, const format::Field &keyed)
{
    format::PartField<Part> field{keyed.inRow({}, {}).unless({}, {}), value.get, value.set};
    field.name = value.name;
    field.section = value.section;
    format::Field control = field;
    // Only an item's own picture is chosen in a file dialog.
    if (control.type == format::Field::Type::Asset)
        control.type = format::Field::Type::Text;
    return translated(field, control, asShown, asGiven);
}

template <typename Part>
QList<format::PartField<Part>> controlsOfField(const format::PartField<Part> &field, const PartSetting &setting)
{
    using Type = format::Field::Type;
    format::Field control = field;
    switch (field.type) {
    case Type::Curve:
        return {translated(
            field, control, [](const QVariant &curve) { return curve.value<format::CurveText>().text; }, asGiven)};
    case Type::Place:
        return {translated(
            field, control, [](const QVariant &place) { return shownPlace(place.value<format::Operand>()); },
            [keys = setting.referenceKeys](const QVariant &id, const QVariant &) {
                return QVariant::fromValue(format::Operand{.key = keys.value(id.toString()), .item = id.toString()});
            })};
    case Type::Offset:
        return {axisOfOffset(field, 0), axisOfOffset(field, 1)};
    case Type::Data:
        control.type = Type::Text;
        return {translated(field, control, textOfPayload,
                           [](const QVariant &text, const QVariant &) { return payloadOfText(text.toString()); })};
    case Type::KeyValue:
        return setting.keyed ? QList{valueOfKey(field, *setting.keyed)} : QList<format::PartField<Part>>();
    case Type::Text:
        // A name can be changed, but not taken away.
        return {translated(field, control, asShown,
                           [isName = field.name == u"name"](const QVariant &text, const QVariant &old) {
                               const QString bare = text.toString().trimmed();
                               return bare.isEmpty() && isName ? old : QVariant(bare);
                           })};
    default:
        return {translated(field, control, asShown, asGiven)};
    }
}

} // namespace

template <typename Part>
QList<format::PartField<Part>> controlsOf(const PartSetting &setting)
{
    QList<format::PartField<Part>> controls;
    for (const format::PartField<Part> &field : format::describe<Part>().fields)
        controls += controlsOfField(field, setting);
    return controls;
}

template QList<format::PartField<format::Clip>> controlsOf(const PartSetting &);
template QList<format::PartField<format::Key>> controlsOf(const PartSetting &);
template QList<format::PartField<format::Marker>> controlsOf(const PartSetting &);

} // namespace pirouette::designer
