#include "format/camel_case.h"

#include <QRegularExpression>

namespace pirouette::format {

namespace {

QStringList wordsOfName(const QString &text, NameLetters letters)
{
    static const QRegularExpression gaps(QStringLiteral(R"([^\p{L}\p{M}\p{N}_]+)"));
    static const QRegularExpression asciiGaps(QStringLiteral("[^A-Za-z0-9]+"));
    static const QRegularExpression accents(QStringLiteral(R"(\p{M})"));
    if (letters == NameLetters::Any)
        return text.split(gaps, Qt::SkipEmptyParts);
    return text.normalized(QString::NormalizationForm_KD).remove(accents).split(asciiGaps, Qt::SkipEmptyParts);
}

} // namespace

QString camelCase(const QString &text, NameLetters letters)
{
    QString name;
    for (QString word : wordsOfName(text, letters)) {
        if (letters == NameLetters::Ascii && name.isEmpty() && !word.front().isLetter())
            continue;
        if (word.isUpper())
            word = word.toLower();
        word[0] = name.isEmpty() ? word[0].toLower() : word[0].toUpper();
        name += word;
    }
    return name;
}

} // namespace pirouette::format
