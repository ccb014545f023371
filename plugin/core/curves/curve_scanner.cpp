#include "core/curves/curve_scanner.h"

#include "core/curves/curve_names.h"
#include "core/curves/curve_parser.h"

#include <numbers>
#include <sstream>

namespace pirouette::curves {

namespace {

bool isCssSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

bool isCssDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// As in CSS, everything beyond ASCII counts.
bool isCssLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

constexpr const char *mixedUnits = "a number and a percentage cannot be combined like this";

} // namespace

char Scanner::peek(std::size_t ahead) const
{
    return m_position + ahead < m_text.size() ? m_text[m_position + ahead] : '\0';
}

std::size_t Scanner::position()
{
    while (true) {
        if (isCssSpace(peek())) {
            ++m_position;
        } else if (peek() == '/' && peek(1) == '*') {
            const std::size_t close = m_text.find("*/", m_position + 2);
            m_position = close == std::string_view::npos ? m_text.size() : close + 2;
        } else {
            return m_position;
        }
    }
}

bool Scanner::take(char sign)
{
    if (!isAt(sign))
        return false;
    ++m_position;
    return true;
}

void Scanner::expect(char sign, std::string_view what)
{
    if (!take(sign))
        failExpecting(what);
}

std::string_view Scanner::name()
{
    const std::size_t start = position();
    std::size_t end = start;
    for (char c = peek(); isCssLetter(c) || isCssDigit(c) || isCssSpace(c) || c == '.' || c == '-' || c == '_';
         c = peek()) {
        ++m_position;
        if (!isCssSpace(c))
            end = m_position;
    }
    return m_text.substr(start, end - start);
}

void Scanner::fail(std::size_t position, std::string cause)
{
    if (!m_fault)
        m_fault = Fault{position, std::move(cause)};
    m_position = m_text.size();
}

void Scanner::failExpecting(std::string_view what)
{
    const std::size_t start = position();
    std::string cause = "expected " + std::string(what) + ", but ";
    if (atEnd()) {
        cause += "the text ends";
    } else {
        const std::size_t end = std::max(m_text.find_first_of(" \t\r\n,();", start), start + 1);
        cause += "found " + quotedExcerpt(m_text.substr(start, end - start));
    }
    fail(start, std::move(cause));
}

std::size_t Scanner::skipDigits()
{
    const std::size_t start = m_position;
    while (isCssDigit(peek()))
        ++m_position;
    return m_position - start;
}

Scanner::Number Scanner::literal()
{
    Number number{.whole = true, .position = position()};
    if (peek() == '+' || peek() == '-')
        ++m_position;
    std::size_t digits = skipDigits();
    if (peek() == '.' && isCssDigit(peek(1))) {
        ++m_position;
        digits += skipDigits();
        number.whole = false;
    }
    if (digits == 0) {
        m_position = number.position;
        failExpecting("a number");
        return number;
    }
    const std::size_t exponent = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
    if ((peek() == 'e' || peek() == 'E') && isCssDigit(peek(exponent))) {
        m_position += exponent;
        skipDigits();
        number.whole = false;
    }

    // strtod follows the process's locale, and not every standard library has from_chars for double.
    std::istringstream stream(std::string(m_text.substr(number.position, m_position - number.position)));
    stream.imbue(std::locale::classic());
    stream >> number.value;

    number.percent = peek() == '%';
    if (number.percent)
        ++m_position;
    else if (isCssLetter(peek()))
        fail(m_position, "a number here takes no unit");
    return number;
}

Scanner::Number Scanner::operand(int depth)
{
    const std::size_t start = position();
    if (depth > maxNesting) {
        fail(start, "brackets may nest " + std::to_string(maxNesting) + " deep at most");
        return {};
    }
    while (isCssLetter(peek()))
        ++m_position;
    const std::string word = foldName(m_text.substr(start, m_position - start));
    const bool inside = depth > 0;
    if (peek() == '(' &&
        (word == "calc" || word == "min" || word == "max" || word == "clamp" || (inside && word.empty()))) {
        ++m_position;
        Number number = mathFunction(word, depth + 1);
        number.calculated = true;
        number.position = start;
        return number;
    }
    if (inside && (word == "pi" || word == "e"))
        return {.value = word == "pi" ? std::numbers::pi : std::numbers::e, .position = start};
    m_position = start;
    return literal();
}

Scanner::Number Scanner::mathFunction(const std::string &function, int depth)
{
    Number result = sum(depth);
    const auto bound = [&] {
        const Number other = sum(depth);
        if (other.percent != result.percent)
            fail(other.position, mixedUnits);
        return other.value;
    };
    if (function == "clamp") {
        expect(',', "\",\"");
        const double value = bound();
        expect(',', "\",\"");
        const double highest = bound();
        result.value = std::max(result.value, std::min(value, highest));
    }
    while ((function == "min" || function == "max") && take(',')) {
        const double other = bound();
        result.value = function == "min" ? std::min(result.value, other) : std::max(result.value, other);
    }
    expect(')', "\")\"");
    return result;
}

Scanner::Number Scanner::product(int depth)
{
    Number result = operand(depth);
    while (isAt('*') || isAt('/')) {
        const bool divides = m_text[m_position++] == '/';
        const Number other = operand(depth);
        if (other.percent && result.percent != divides)
            fail(other.position, mixedUnits);
        result.percent = result.percent != other.percent;
        result.value = divides ? result.value / other.value : result.value * other.value;
    }
    return result;
}

Scanner::Number Scanner::sum(int depth)
{
    Number result = product(depth);
    while (isAt('+') || isAt('-')) {
        const double sign = peek() == '-' ? -1 : 1;
        if (!isCssSpace(m_text[m_position - 1]) || !isCssSpace(peek(1))) {
            fail(m_position, "+ and - need a space on each side");
            break;
        }
        ++m_position;
        const Number other = product(depth);
        if (other.percent != result.percent)
            fail(other.position, mixedUnits);
        result.value += sign * other.value;
    }
    return result;
}

Scanner::Number Scanner::number()
{
    Number number = operand(0);
    if (!(std::abs(number.value) <= maxNumber)) {
        fail(number.position, "a number must be from -1e9 to 1e9");
        number.value = 0;
    }
    return number;
}

} // namespace pirouette::curves
