#pragma once

#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace pirouette::format {

/// A zip archive of XML files, as a workbook is. What it unpacks is bounded, whatever the archive claims.
class XmlArchive
{
public:
    /// Told of each element as it opens, and as it closes with the text that stands last in it.
    /// Either may end the reading with `QXmlStreamReader::raiseError`.
    using Opened = std::function<void(QXmlStreamReader &xml)>;
    using Closed = std::function<void(QXmlStreamReader &xml, const QString &text)>;

    /// `bytes` must outlive it.
    explicit XmlArchive(const QByteArray &bytes);

    bool has(const QString &path) const;
    /// Does nothing once there is an `error`.
    void read(const QString &path, const Opened &opened, const Closed &closed = {});

    /// The first thing that went wrong, or empty.
    QString error;

private:
    QByteArray unpack(const QString &path);

    std::shared_ptr<zip> m_zip;
};

/// "the workbook is damaged: `cause`".
QString damagedWorkbook(const QString &cause);

} // namespace pirouette::format
