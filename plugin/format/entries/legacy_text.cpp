#include "format/entries/legacy_text.h"

#include "format/text_decoding.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringConverter>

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
        if (!isOpen())
            return false;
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

/// Big5, GBK, Shift-JIS and Cyrillic, when read as Windows-1252, put accented letters and signs side by side where
/// Western words do not. Gives the first such place if they make up much of the text's accents; else -1.
qsizetype findGarbling(const QString &text)
{
    static const QRegularExpression accent(QStringLiteral(R"([^\0-\x7f])"));
    static const QRegularExpression garbled(QStringLiteral(
        R"((?<![^\0-@])[^\0-\x7f]{2,}+(?![A-Za-z])|[^\0-\x7f]{4,})" // a word of nothing else, or a long run
        R"(|[À-ÿ][¢-©¬¯±-¾]|[¢-¨¬¯±-³µ-¹¼-¾×]\w?[^\0-\x7f])"        // a sign beside another
        R"(|\p{Ll}[ŠŒŽŸÀ-Þ]|[ƒˆ‚†‡‰‹›˜¤¦¨¬¯¸¶÷])"));                // a capital inside a word, or a sign nobody types
    const QString sample = text.mid(std::max<qsizetype>(0, text.indexOf(accent) - 1), 1 << 16);
    const qsizetype left = QString(sample).remove(garbled).count(accent);
    return left * 4 < sample.count(accent) * 3 ? text.indexOf(garbled) : -1;
}

} // namespace

std::optional<QString> decodeAnyText(const QByteArray &bytes, const QString &encoding, QList<Remark> *notes,
                                     Remark *error)
{
    const auto refuseText = [&](const QString &cause) {
        *error = {cause, &EntrySettings::encoding};
        return std::nullopt;
    };
    const auto assume = [&](const QString &note) { notes->append({note, &EntrySettings::encoding, true}); };
    const QByteArray name = iconvNameFor(encoding.trimmed());
    IconvDecoder decoder(name.isEmpty() ? QByteArray("CP1252") : name);
    if (!decoder.isOpen()) {
        *error = {"the encoding " + quotedCell(encoding) +
                  " is unknown: try UTF-8, UTF-16, Windows-1252, GBK, Big5 or Shift-JIS"};
        return std::nullopt;
    }

    const bool marked = QStringConverter::encodingForData(bytes).has_value();
    const bool saidUtf16 = name.startsWith("UTF-16");
    std::optional<QString> unicode = decodeUnicode(bytes, &error->text);
    if (declaresUnicode(bytes) || (bytes.contains('\0') && !saidUtf16)) {
        if (unicode && !marked && !saidUtf16)
            assume("the file has no byte-order mark, and was read as UTF-16");
        return unicode;
    }
    *error = {};
    if (unicode && (name.isEmpty() || name == "UTF-8"))
        return unicode;

    QString text;
    // Only Windows' own GBK has the euro sign.
    const bool whole =
        decoder.decode(bytes, &text) || (name == "GB18030" && IconvDecoder("CP936").decode(bytes, &text));
    if (name.isEmpty()) {
        if (const qsizetype garbled = whole ? findGarbling(text) : text.size(); garbled >= 0)
            return refuseText(QStringLiteral("line %1 is neither UTF-8 nor Western text").arg(lineAt(text, garbled)));
        assume("the file is not UTF-8, and was read as Windows-1252, which garbles text that is not Western");
        return text;
    }
    if (unicode && unicode->size() < bytes.size() && !saidUtf16) {
        // The list was saved again. Only the pairs of bytes of Asian encodings are ever valid UTF-8 by chance.
        const auto needsThreeBytes = [](QChar c) { return c.unicode() >= 0x800; };
        if (!whole || text.size() == bytes.size() || std::ranges::any_of(*unicode, needsThreeBytes)) {
            notes->append(
                {"the file is UTF-8, and was read as that, not as " + encoding, &EntrySettings::encoding, false});
            return unicode;
        }
        assume("the file was read as " + encoding + ", but may be UTF-8");
    }
    if (whole)
        return text;
    return refuseText(QStringLiteral("line %1 is not valid %2 text").arg(lineAt(text, text.size())).arg(encoding));
}

} // namespace pirouette::format
