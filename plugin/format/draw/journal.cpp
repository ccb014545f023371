#include "format/draw/journal.h"

#include "format/json_scan.h"
#include "format/text_decoding.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pirouette::format {

namespace {

constexpr QLatin1String journalFormat("pirouette-journal");

const QStringList &journalEventNames()
{
    static const QStringList names{"draw", "reveal", "forfeit"};
    return names;
}

/// The SHA-256 of texts and numbers, each as its length in bytes, a colon, and its UTF-8. An accent counts the same
/// whether or not it is composed with its letter, as some editors change that.
class Checksum
{
public:
    Checksum &operator<<(const QString &text)
    {
        const QByteArray bytes = text.normalized(QString::NormalizationForm_C).toUtf8();
        m_hash.addData(QByteArray::number(bytes.size()) + ':' + bytes);
        return *this;
    }
    Checksum &operator<<(int number) { return *this << QString::number(number); }
    QString hex() const { return QString::fromLatin1(m_hash.result().toHex()); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

QByteArray journalLine(const QJsonDocument &value)
{
    return withEscapedMarks(value.toJson(QJsonDocument::Compact));
}

JournalReading damagedJournal(const QString &cause)
{
    return {.error = "is damaged: " + cause};
}

JournalEvent readJournalEvent(const QJsonObject &given)
{
    const qsizetype kind = journalEventNames().indexOf(given[u"event"].toString());
    JournalEvent event{
        .kind = static_cast<JournalEvent::Kind>(std::max<qsizetype>(kind, 0)),
        .time = QDateTime::fromString(given[u"time"].toString(), Qt::ISODateWithMs),
        .prize = {given[u"prize"].toString().normalized(QString::NormalizationForm_C), given[u"round"].toInt(1)}};
    const QJsonArray entries = given[u"entries"].toArray();
    for (const auto &entry : entries)
        event.entries.append({entry[u"index"].toInt(-1), entry[u"label"].toString()});
    return event;
}

/// A field that is missing or of another type needs no test of its own: the checksum then differs.
JournalReading readJournalFields(const QJsonObject &root)
{
    JournalReading reading{.list = {root[u"list"][u"count"].toInt(), root[u"list"][u"sha256"].toString()},
                           .memo = root[u"memo"].toString()};
    JournalText text;
    text.setList(reading.list);
    const QJsonArray events = root[u"events"].toArray();
    for (const auto &event : events) {
        reading.events.append(readJournalEvent(event.toObject()));
        if (!reading.events.last().time.isValid())
            return damagedJournal(QStringLiteral("event %1 has no valid time").arg(reading.events.size()));
        text.append(reading.events.last());
    }
    if (text.check(reading.memo) != root[u"check"].toString())
        return damagedJournal(QStringLiteral("it has been changed since it was written, as its checksum shows"));
    return reading;
}

} // namespace

ListMark markOf(const Entries &entries)
{
    Checksum sum;
    for (const QVariantMap &entry : entries)
        sum << entryLabel(entry);
    return {static_cast<int>(entries.size()), sum.hex()};
}

void JournalText::append(const JournalEvent &event)
{
    const QString &kind = journalEventNames()[static_cast<int>(event.kind)];
    const QString time = event.time.toUTC().toString(Qt::ISODateWithMs);
    Checksum sum;
    sum << m_chain << kind << time << event.prize.name << event.prize.round;
    QJsonObject object{{"event", kind}, {"time", time}};
    if (event.kind == JournalEvent::Kind::Draw)
        object.insert(u"prize", event.prize.name);
    if (event.prize.round != 1)
        object.insert(u"round", event.prize.round);
    QJsonArray entries;
    for (const JournalEvent::Entry &entry : event.entries) {
        sum << entry.index << entry.label;
        entries.append(QJsonObject{{"index", entry.index}, {"label", entry.label}});
    }
    if (!entries.isEmpty())
        object.insert(u"entries", entries);
    m_events += (m_events.isEmpty() ? "\n    " : ",\n    ") + journalLine(QJsonDocument(object));
    m_chain = sum.hex();
}

QString JournalText::check(const QString &memo) const
{
    return (Checksum() << m_chain << m_list.count << m_list.sha256 << memo).hex();
}

QByteArray JournalText::bytes(const QString &memo) const
{
    const QByteArray memoInArray = journalLine(QJsonDocument(QJsonArray{memo}));
    const QJsonObject list{{"count", m_list.count}, {"sha256", m_list.sha256}};
    const QByteArrayList fields{R"("format": ")" + QByteArray(journalFormat.data()) + '"',
                                R"("version": )" + QByteArray::number(journalVersion),
                                R"("list": )" + journalLine(QJsonDocument(list)),
                                R"("memo": )" + memoInArray.sliced(1).chopped(1),
                                R"("events": [)" + m_events + "\n  ]",
                                R"("check": ")" + check(memo).toLatin1() + '"'};
    return "{\n  " + fields.join(",\n  ") + "\n}\n";
}

JournalReading readJournal(const QByteArray &bytes)
{
    if (bytes.size() > journalLimits::bytes)
        return {.error =
                    QStringLiteral("is too large: a journal may be at most %1 MB").arg(journalLimits::bytes >> 20)};
    QString cause;
    const std::optional<QString> text = decodeUnicode(bytes, &cause);
    if (!text)
        return {.error = "is damaged, or is no journal: " + cause};
    const QByteArray json = withEscapedMarks(text->toUtf8());
    if (json.trimmed().isEmpty())
        return {.error = QStringLiteral("is empty: if it never held a raffle, remove it")};
    if (countJsonValues(json) > journalLimits::values)
        return {.error =
                    QStringLiteral("is too large: a journal may hold at most %1 values").arg(journalLimits::values)};
    QJsonParseError syntax;
    const QJsonObject root = QJsonDocument::fromJson(json, &syntax).object();
    if (syntax.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(json.left(syntax.offset));
        return {.error = QStringLiteral("is damaged, or is no journal: line %1 is cut short, or is not valid JSON")
                             .arg(lineAt(before, before.size()))};
    }
    if (root[u"format"].toString() != journalFormat)
        return {.error = QStringLiteral(R"(is no journal: its "format" is not "%1")").arg(journalFormat)};
    const int version = root[u"version"].toInt();
    if (version > journalVersion) {
        return {.error = QStringLiteral("needs a newer Pirouette: it has version %1, and this one reads up to %2")
                             .arg(version)
                             .arg(journalVersion)};
    }
    return version < 1 ? damagedJournal(QStringLiteral(R"(it has no "version")")) : readJournalFields(root);
}

} // namespace pirouette::format
