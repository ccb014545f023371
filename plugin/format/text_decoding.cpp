#include "format/text_decoding.h"

#include <QStringDecoder>

#include <array>

namespace pirouette::format {

namespace {

/// Line breaks, digits and punctuation have a zero byte in UTF-16, always on the same side. No other text has any.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray &bytes)
{
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 1 << 16);
    for (qsizetype i = 0; i + 1 < sample; i += 2) {
        const bool first = bytes[i] == 0;
        if (first != (bytes[i + 1] == 0)) {
            const auto other = static_cast<uchar>(bytes[first ? i + 1 : i]);
            // Some Chinese characters have a zero on the other side (U+4E00), so line breaks count for more.
            zeros[first ? 0 : 1] += other == '\n' || other == '\r' ? 8 : 1;
        }
    }
    if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 32 <= sample)
        return std::nullopt;
    return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

std::optional<QStringConverter::Encoding> declaredEncoding(const QByteArray &bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? marked : unmarkedUtf16(bytes);
}

} // namespace

bool declaresUnicode(const QByteArray &bytes)
{
    return declaredEncoding(bytes).has_value();
}

std::optional<QString> decodeUnicode(const QByteArray &bytes, QString *error)
{
    const QStringConverter::Encoding encoding = declaredEncoding(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    // Some programs put a second mark before one that they took for text.
    qsizetype marks = 0;
    while (marks < text.size() && text[marks] == QChar::ByteOrderMark)
        ++marks;
    text.remove(0, marks);

    const bool utf16 = encoding == QStringConverter::Utf16LE || encoding == QStringConverter::Utf16BE;
    if (decoder.hasError() || (utf16 && (bytes.size() % 2 != 0 || !text.isValidUtf16()))) {
        const qsizetype bad = text.indexOf(QChar::ReplacementCharacter);
        *error = QStringLiteral("line %1 is not valid %2 text")
                     .arg(lineAt(text, bad < 0 ? text.size() : bad))
                     .arg(QLatin1String(QStringConverter::nameForEncoding(encoding)));
        return std::nullopt;
    }
    if (const qsizetype zero = text.indexOf(QChar::Null); zero >= 0) {
        *error = QStringLiteral("line %1 holds a zero byte, so this is not a text file").arg(lineAt(text, zero));
        return std::nullopt;
    }
    return text;
}

qsizetype lineAt(QStringView text, qsizetype position)
{
    const QStringView before = text.left(position);
    return 1 + before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n");
}

} // namespace pirouette::format
