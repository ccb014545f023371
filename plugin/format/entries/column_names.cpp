#include "format/entries/column_names.h"

#include "format/camel_case.h"
#include "format/entries/entry_values.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

QStringList headingWords(const char *text)
{
    return QString::fromUtf8(text).split(u' ');
}

/// Where a table has two headings of one list, the earlier one here counts.
struct UsualHeadings {
    QStringList label = headingWords("label labels name names prize prizes prizename fullname");
    /// Of forms and staff lists.
    QStringList person = headingWords("yourname yourfullname employeename staffname participantname guestname "
                                      "membername studentname attendeename customername displayname");
    QStringList firstName = headingWords("firstname givenname forename vorname prénom");
    QStringList lastName = headingWords("lastname surname familyname nachname nomdefamille");
    /// These are poorer labels than a first and a last name.
    QStringList lesserLabel = headingWords(
        "entry entries title item text option nom nombre 名称 名稱 姓名 奖品 獎品 奖项 獎項 名前 氏名 景品");
    /// Among those, the ones that could as well be an entry, or head something else.
    QStringList vague = headingWords("title item text option entry");
    QHash<QString, QStringList> others{
        {role::size, headingWords("size sizes weight weights gewicht poids peso 权重 權重 重み")},
        {role::odds, headingWords("odds chance chances probability probabilities prob wahrscheinlichkeit probabilité "
                                  "probabilidad 概率 機率 中奖概率 確率")},
        {role::color, headingWords("color colour colors colours farbe couleur 颜色 顏色 色")},
        {role::image, headingWords("image images picture icon photo img imageurl bild imagen 图片 圖片 画像")}};
};

const UsualHeadings &usualHeadings()
{
    static const UsualHeadings headings;
    return headings;
}

/// Without letter case, punctuation or a remark in brackets: `Chance (%)` is `chance`.
QString bareHeading(const QString &heading)
{
    static const QRegularExpression extras(QStringLiteral(R"([(\[].*|[^\p{L}\p{N}])"));
    return heading.left(64).normalized(QString::NormalizationForm_KC).toLower().remove(extras);
}

bool isStatedHeading(const QString &cell, const EntrySettings &settings)
{
    QVariantList stated = settings.labelColumn.toList();
    stated << settings.labelColumn << settings.oddsColumn << settings.sizeColumn;
    return std::ranges::any_of(stated, [&](const QVariant &choice) {
        // "2" is more likely a column's number.
        return choice.toInt() == 0 && !cell.isEmpty() &&
               cell.simplified().compare(choice.toString().simplified(), Qt::CaseInsensitive) == 0;
    });
}

/// The columns that have one of `words` for a heading, in the order of the words.
QList<qsizetype> columnsWith(const QStringList &headings, const QStringList &words)
{
    QStringList bare;
    for (const QString &heading : headings)
        bare.append(bareHeading(heading));
    QList<qsizetype> columns;
    for (const QString &word : words) {
        if (bare.contains(word))
            columns.append(bare.indexOf(word));
    }
    return columns;
}

} // namespace

bool isKnownHeading(const QString &cell, const EntrySettings &settings)
{
    static const QStringList all = [] {
        const UsualHeadings &usual = usualHeadings();
        QStringList words = usual.label + usual.person + usual.firstName + usual.lastName + usual.lesserLabel;
        for (const QStringList &others : usual.others)
            words += others;
        return words;
    }();
    return all.contains(bareHeading(cell)) || isStatedHeading(cell, settings);
}

bool isListHeading(const QString &cell, const EntrySettings &settings)
{
    const bool usual = !labelColumnsHeaded({cell}).isEmpty() && !usualHeadings().vague.contains(bareHeading(cell));
    return (usual && !cell.contains(u'(') && !cell.contains(u'!')) || isStatedHeading(cell, settings);
}

bool readsLikeHeading(const QString &cell)
{
    static const QRegularExpression usual(
        QStringLiteral("^(employee|staff|participant|guest|member|student|attendee|customer|entrant|contestant|"
                       "player|person|people|team|email|(user|first|last|sur)name)s?(name|list|address)?s?$"));
    return cell.endsWith(u':') || bareHeading(cell).contains(usual) || !labelColumnsHeaded({cell}).isEmpty();
}

qsizetype columnHeaded(const QStringList &headings, const QString &role)
{
    return columnsWith(headings, usualHeadings().others.value(role)).value(0, -1);
}

QList<QList<qsizetype>> labelColumnsHeaded(const QStringList &headings)
{
    const UsualHeadings &usual = usualHeadings();
    QList<QList<qsizetype>> choices;
    for (const qsizetype column : columnsWith(headings, usual.label + usual.person))
        choices.append(QList{column});
    const QList<qsizetype> first = columnsWith(headings, usual.firstName);
    const QList<qsizetype> last = columnsWith(headings, usual.lastName);
    if (!first.isEmpty() && !last.isEmpty())
        choices.append(QList{first.first(), last.first()});
    for (const qsizetype column : columnsWith(headings, usual.lesserLabel))
        choices.append(QList{column});
    return choices;
}

bool isDoubtfulLabel(const QStringList &headings, qsizetype column)
{
    const UsualHeadings &usual = usualHeadings();
    return usual.vague.contains(bareHeading(headings[column])) ||
           columnsWith(headings, usual.firstName + usual.lastName).size() == 1;
}

QString roleForHeading(const QString &heading, qsizetype column, const QStringList &taken)
{
    const QString own = camelCase(heading);
    const QString stem = own.isEmpty() ? QStringLiteral("column%1").arg(column + 1) : own;
    QString name = stem;
    for (int copy = 2; taken.contains(name); ++copy)
        name = stem + QString::number(copy);
    return name;
}

} // namespace pirouette::format
