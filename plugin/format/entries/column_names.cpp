#include "format/entries/column_names.h"

#include "format/entries/entry_values.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

/// Each role with its headings. Where a table has two of them, the earlier one here gets the role.
const QList<std::pair<QString, QStringList>> &usualHeadings()
{
    static const auto words = [](const char *text) { return QString::fromUtf8(text).split(u' '); };
    static const QList<std::pair<QString, QStringList>> headings{
        {role::label, words("label labels name names prize prizes prizename fullname entry entries title item text "
                            "option nom nombre 名称 名稱 姓名 奖品 獎品 奖项 獎項 名前 氏名 景品")},
        {role::size, words("size sizes weight weights gewicht poids peso 权重 權重 重み")},
        {role::odds, words("odds chance chances probability probabilities prob wahrscheinlichkeit probabilité "
                           "probabilidad 概率 機率 中奖概率 確率")},
        {role::color, words("color colour colors colours farbe couleur 颜色 顏色 色")},
        {role::image, words("image images picture icon photo img imageurl bild imagen 图片 圖片 画像")}};
    return headings;
}

/// Without letter case, punctuation or a remark in brackets: `Chance (%)` is `chance`.
QString bareHeading(const QString &heading)
{
    static const QRegularExpression extras(QStringLiteral(R"([(\[].*|[^\p{L}\p{N}])"));
    return heading.left(64).normalized(QString::NormalizationForm_KC).toLower().remove(extras);
}

QString camelCaseRole(const QString &heading)
{
    static const QRegularExpression gaps(QStringLiteral(R"([^\p{L}\p{M}\p{N}_]+)"));
    QString name;
    for (QString word : heading.split(gaps, Qt::SkipEmptyParts)) {
        if (word.isUpper())
            word = word.toLower();
        word[0] = name.isEmpty() ? word[0].toLower() : word[0].toUpper();
        name += word;
    }
    return name;
}

} // namespace

bool isKnownHeading(const QString &heading)
{
    const QString bare = bareHeading(heading);
    return std::ranges::any_of(usualHeadings(), [&](const auto &usual) { return usual.second.contains(bare); });
}

bool isListHeading(const QString &heading)
{
    static const QStringList couldBeEntries{"title", "item", "text", "option", "entry"};
    const QString bare = bareHeading(heading);
    return usualHeadings().first().second.contains(bare) && !couldBeEntries.contains(bare) && !heading.contains(u'(') &&
           !heading.contains(u'!');
}

QStringList rolesForHeadings(const QStringList &headings)
{
    QStringList bare;
    for (const QString &heading : headings)
        bare.append(bareHeading(heading));
    QStringList roles(headings.size());
    for (const auto &[name, usual] : usualHeadings()) {
        const auto best = std::ranges::find_if(usual, [&](const QString &word) { return bare.contains(word); });
        if (best != usual.end())
            roles[bare.indexOf(*best)] = name;
    }
    for (qsizetype i = 0; i < roles.size(); ++i) {
        if (!roles[i].isEmpty())
            continue;
        const QString own = camelCaseRole(headings[i]);
        const QString stem = own.isEmpty() ? QStringLiteral("column%1").arg(i + 1) : own;
        QString name = stem;
        for (int copy = 2; roles.contains(name); ++copy)
            name = stem + QString::number(copy);
        roles[i] = name;
    }
    return roles;
}

} // namespace pirouette::format
