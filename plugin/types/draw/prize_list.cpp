#include "types/draw/prize_list.h"

#include "types/bad_input.h"
#include "types/wheel/model_values.h"

namespace pirouette {

namespace {

constexpr int mostPrizes = 10'000;

} // namespace

bool PrizeList::assign(const QObject *owner, const QVariant &source)
{
    // A sparse array may claim any length, so that is checked before it is converted.
    const bool isHuge = source.value<QJSValue>().property(QStringLiteral("length")).toUInt() > mostPrizes;
    const QVariant value = isHuge ? QVariant() : withoutListWrapper(withoutJsWrapper(source));
    const bool isArray = value.typeId() != QMetaType::QString && value.canConvert<QVariantList>();
    const auto elements = isArray ? value.value<QVariantList>() : QVariantList();
    if (isHuge || elements.size() > mostPrizes)
        return refuse(owner, "prizes", QStringLiteral("this long"), QStringLiteral("at most %1").arg(mostPrizes));
    if (!isArray && !value.isNull())
        return refuse(owner, "prizes", describeModelValue(value), QStringLiteral("an array of { name, count }"));

    PrizeList next;
    QHash<QString, int> rounds;
    for (const QVariant &element : elements) {
        const QByteArray place = "prizes[" + QByteArray::number(next.size()) + "].";
        QVariantMap fields =
            element.typeId() == QMetaType::QString ? QVariantMap{{"name", element}} : entryFromElement(element);
        const QVariant name = fields.value(QStringLiteral("name"));
        const QVariant count = fields.value(QStringLiteral("count"), 1);
        if (name.toString().isEmpty())
            return refuse(owner, QByteArray(place + "name"), describeModelValue(name), QStringLiteral("some text"));
        if (!checkWholeNumber(owner, QByteArray(place + "count"), count, 0, format::maxEntries))
            return false;
        const QString composed = name.toString().normalized(QString::NormalizationForm_C);
        const format::PrizeKey key{composed, ++rounds[composed]};
        fields.insert({{"name", name.toString()}, {"count", count.toInt()}});
        next.m_indexes.insert(key, next.size());
        next.m_counts.append(count.toInt());
        next.m_keys.append(key);
        next.m_fields.append(fields);
    }
    *this = std::move(next);
    return true;
}

QVariantList PrizeList::all() const
{
    QVariantList prizes;
    for (const QVariantMap &each : m_fields)
        prizes.append(withLiveObjects(each));
    return prizes;
}

QVariantMap PrizeList::fields(const format::PrizeKey &key) const
{
    const int index = indexOf(key);
    return index < 0 ? QVariantMap{{"name", key.name}, {"count", 0}} : withLiveObjects(m_fields[index]);
}

} // namespace pirouette
