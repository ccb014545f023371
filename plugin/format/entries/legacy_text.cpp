#include "format/entries/legacy_text.h"

#include "format/text_decoding.h"

#include <QHash>
#include <QRegularExpression>

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace pirouette::format {

namespace {

/// An open iconv conversion to UTF-8.
class IconvDecoder
{
public:
    explicit IconvDecoder(const QByteArray &name) : m_handle(iconv_open("UTF-8", name.constData())) {}
    ~IconvDecoder()
    {
        if (isOpen())
            iconv_close(m_handle);
    }
    Q_DISABLE_COPY_MOVE(IconvDecoder)

    bool isOpen() const { return reinterpret_cast<std::intptr_t>(m_handle) != -1; }

    /// Leaves in `text` what comes before the first byte that it cannot read.
    bool decode(QByteArray bytes, QString *text)
    {
        QByteArray utf8(bytes.size() * 4, Qt::Uninitialized);
        char *in = bytes.data();
        char *out = utf8.data();
        auto inLeft = static_cast<std::size_t>(bytes.size());
        auto outLeft = static_cast<std::size_t>(utf8.size());
        iconv(m_handle, &in, &inLeft, &out, &outLeft);
        iconv(m_handle, nullptr, nullptr, &out, &outLeft);
        *text = QString::fromUtf8(utf8.constData(), out - utf8.constData());
        return inLeft == 0;
    }

private:
    iconv_t m_handle;
};

/// Files said to be in an encoding are in Windows' superset of it, as a rule.
QByteArray iconvNameFor(const QString &encoding)
{
    static const QHash<QString, QByteArray> supersets{
        {"gbk", "GB18030"},    {"gb2312", "GB18030"},     {"cp936", "GB18030"},    {"big5", "CP950"},
        {"shiftjis", "CP932"}, {"sjis", "CP932"},         {"windows31j", "CP932"}, {"euckr", "CP949"},
        {"latin1", "CP1252"},  {"windows1252", "CP1252"}, {"iso88591", "CP1252"},  {"ansi", "CP1252"},
        {"utf8", "UTF-8"},     {"utf16le", "UTF-16LE"},   {"utf16be", "UTF-16BE"}, {"macroman", "MACINTOSH"}};
    static const QRegularExpression punctuation(QStringLiteral("[-_ ]"));
    // After a slash, iconv takes options that drop what it cannot read.
    return supersets.value(encoding.toLower().remove(punctuation), encoding.toUpper().toLatin1().replace('/', '?'));
}

/// Whether a word of Windows-1252 text is one that a Western writer could have typed.
bool isWesternWord(QStringView word)
{
    if (word.size() > 2 && QStringView(u"“‘«„¡¿").contains(word.front()))
        word = word.sliced(1, word.size() - 2);
    int plain = 0;
    int accented = 0;
    int signs = 0;
    int run = 0;
    QChar previous;
    for (const QChar c : word) {
        if (c.unicode() < 0x80) {
            plain += c.isLetterOrNumber() ? 1 : 0;
            run = 0;
        } else {
            const bool caseJump = previous.isLower() && c.isUpper();
            const bool splitUtf8 = (previous == u'Ã' || previous == u'Â') && !c.isUpper();
            if (++run > 3 || caseJump || splitUtf8 || QStringView(u"ƒˆ‚†‡‰‹›˜¤¦¨¬¯¸¶÷").contains(c))
                return false;
            ++(c.isLetter() && c.unicode() >= 0xc0 ? accented : signs);
        }
        previous = c;
    }
    const int foreign = accented + signs;
    return foreign < 2 || foreign <= (signs == 0 ? 2 * plain : plain);
}

/// Where the text first stops looking Western, or -1 if it does on the whole.
qsizetype firstGarbledWord(QStringView text)
{
    qsizetype first = -1;
    qsizetype foreignWords = 0;
    qsizetype garbledWords = 0;
    qsizetype begin = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i < text.size() && !text[i].isSpace() && !QStringView(u",;\"").contains(text[i]))
            continue;
        const QStringView word = text.sliced(begin, i - begin);
        if (std::ranges::any_of(word, [](QChar c) { return c.unicode() >= 0x80; })) {
            ++foreignWords;
            if (!isWesternWord(word) && garbledWords++ == 0)
                first = begin;
        }
        begin = i + 1;
    }
    return garbledWords * 8 > foreignWords ? first : -1;
}

std::optional<QString> decodeWestern(const QByteArray &bytes, QString *error)
{
    IconvDecoder decoder("CP1252");
    QString text;
    const bool whole = decoder.isOpen() && decoder.decode(bytes, &text);
    const qsizetype garbled = whole ? firstGarbledWord(text) : text.size();
    if (garbled < 0)
        return text;
    *error = QStringLiteral("line %1 is neither UTF-8 nor Western text: save the file as UTF-8, or give its encoding "
                            "(such as GBK, Big5, Shift-JIS or Windows-1252)")
                 .arg(lineAt(text, garbled));
    return std::nullopt;
}

} // namespace

std::optional<QString> decodeAnyText(const QByteArray &bytes, const QString &encoding, QString *error)
{
    const QByteArray name = iconvNameFor(encoding.trimmed());
    IconvDecoder decoder(name.isEmpty() ? QByteArray("UTF-8") : name);
    if (!decoder.isOpen()) {
        *error = QStringLiteral("the encoding \"%1\" is unknown: try UTF-8, UTF-16, Windows-1252, GBK, Big5 or "
                                "Shift-JIS")
                     .arg(encoding);
        return std::nullopt;
    }

    QString unicodeError;
    std::optional<QString> unicode = decodeUnicode(bytes, &unicodeError);
    if (declaresUnicode(bytes) || (bytes.contains('\0') && !name.startsWith("UTF-16"))) {
        if (!unicode)
            *error = unicodeError;
        return unicode;
    }
    if (name.isEmpty())
        return unicode ? unicode : decodeWestern(bytes, error);

    // A list saved again as UTF-8 must still read right. Only two-byte sequences are ever valid UTF-8 by chance.
    const auto provesUtf8 = [&](QChar c) { return c.unicode() >= (name == "CP1252" ? 0x80 : 0x800); };
    if (unicode && std::ranges::any_of(*unicode, provesUtf8))
        return unicode;
    QString text;
    if (decoder.decode(bytes, &text))
        return text;
    *error = QStringLiteral("line %1 is not valid %2 text").arg(lineAt(text, text.size())).arg(encoding);
    return std::nullopt;
}

} // namespace pirouette::format
