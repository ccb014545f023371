#pragma once

#include <QString>

#include <vector>

/// Where the units of a text begin, in rising order.
namespace pirouette {

/// Unicode's grapheme clusters. A syllable of an Indic script is one.
std::vector<int> characterStarts(const QString &text);
/// A word has its punctuation and the spaces after it. It begins where both a word and a line may begin.
std::vector<int> wordStarts(const QString &text);

} // namespace pirouette
