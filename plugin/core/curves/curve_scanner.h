#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pirouette::curves {

/// Reads the words, numbers and signs of a curve's text, by CSS's rules. Spaces and comments between them are skipped.
/// After the first fault it reads as the end of the text, so that callers need to ask only once, last.
class Scanner
{
public:
    struct Number {
        double value = 0;
        bool percent = false;
        /// Written without a point or an exponent.
        bool whole = false;
        /// Came from calc(), which CSS rounds and clamps where it would refuse a plain number.
        bool calculated = false;
        std::size_t position = 0;
    };

    struct Fault {
        std::size_t position = 0;
        std::string cause;
    };

    explicit Scanner(std::string_view text) : m_text(text) {}

    /// Where the next token begins.
    std::size_t position();
    bool atEnd() { return position() == m_text.size(); }
    bool isAt(char sign) { return !atEnd() && m_text[m_position] == sign; }
    /// Moves past the sign if it is next.
    bool take(char sign);
    void expect(char sign, std::string_view what);

    /// Letters, digits, `.`, `-` and `_`, with the spaces between them. May be empty.
    std::string_view name();
    /// A number or a percentage within ±maxNumber, plain or as calc(), min(), max() or clamp().
    Number number();

    void fail(std::size_t position, std::string cause);
    /// Fails at the next token, saying what should be there and what is.
    void failExpecting(std::string_view what);
    const std::optional<Fault> &fault() const { return m_fault; }

private:
    char peek(std::size_t ahead = 0) const;
    std::size_t skipDigits();
    Number literal();
    Number operand(int depth);
    Number product(int depth);
    Number sum(int depth);
    Number mathFunction(const std::string &function, int depth);

    std::string_view m_text;
    std::size_t m_position = 0;
    std::optional<Fault> m_fault;
};

} // namespace pirouette::curves
