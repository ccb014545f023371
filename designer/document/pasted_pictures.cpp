#include "document/pasted_pictures.h"

#include "document/document.h"
#include "document/picture_folder.h"
#include "format/asset_paths.h"
#include "format/pictures.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDateTime>
#include <QMimeData>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace pirouette::designer {

namespace {

PastedPictures refusedPaste(const QString &cause)
{
    return {.error = Document::tr("The picture cannot be pasted: %1.").arg(cause)};
}

bool opensAsSvg(QXmlStreamReader &xml)
{
    return xml.readNextStartElement() && xml.name() == u"svg";
}

/// Empty if `data` holds none.
QByteArray pastedSvg(const QMimeData &data)
{
    if (QByteArray bytes = data.data(QStringLiteral("image/svg+xml")); !bytes.isEmpty()) {
        // Some programs end their text with a zero.
        if (bytes.endsWith('\0') && bytes.count('\0') == 1)
            bytes.chop(1);
        return bytes;
    }
    // The declaration may name an encoding that the text no longer has.
    static const QRegularExpression declaration(QStringLiteral(R"(\A\x{feff}?\s*(<\?xml\s[^>]*>\s*)?)"));
    const QString text = data.text();
    const QByteArray bytes = text.mid(declaration.match(text).capturedLength()).toUtf8();
    QXmlStreamReader xml(bytes);
    return opensAsSvg(xml) ? bytes : QByteArray();
}

PastedPictures storePastedFile(const QString &name, const QByteArray &bytes, const Document &document)
{
    const QString unsaved = document.unsavedPictureFolder();
    if (document.filePath().isEmpty() && unsaved.isEmpty())
        return refusedPaste(Document::tr("save the scene first"));
    // All running designers share the folder for untitled scenes, so there each picture has a folder of its own.
    PictureFolder folder =
        document.filePath().isEmpty()
            ? PictureFolder(unsaved, QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16))
            : PictureFolder::beside(document.filePath());
    const QString stored = folder.store(name, bytes);
    const QUrl url = document.filePath().isEmpty() ? QUrl::fromLocalFile(folder.parent().filePath(stored))
                                                   : format::resolveAsset(stored, document.sceneUrl());
    const QString fault = folder.error().isEmpty() ? format::checkPicture(url.toLocalFile()) : QString();
    if (folder.error().isEmpty() && fault.isEmpty())
        return {.urls = {url}};
    folder.removeNewFiles();
    return refusedPaste(fault.isEmpty() ? folder.error() : Document::tr("it %1").arg(fault));
}

PastedPictures tooManyPastedBytes()
{
    return refusedPaste(Document::tr("its file would be over the limit of %1 MB").arg(pasteLimits::bytes >> 20));
}

PastedPictures storePastedSvg(const QByteArray &svg, const Document &document)
{
    if (svg.size() > pasteLimits::bytes)
        return tooManyPastedBytes();
    QXmlStreamReader xml(svg);
    if (!opensAsSvg(xml))
        return refusedPaste(Document::tr("it is offered as SVG, but has no <svg> element"));
    while (!xml.atEnd())
        xml.readNext();
    if (xml.hasError()) {
        return refusedPaste(Document::tr("its SVG is broken at line %1 (%2)")
                                .arg(QString::number(xml.lineNumber()), xml.errorString()));
    }
    return storePastedFile(QStringLiteral("pasted.svg"), svg, document);
}

PastedPictures storePastedBitmap(const QImage &image, const Document &document)
{
    if (qint64{image.width()} * image.height() > pasteLimits::pixels) {
        return refusedPaste(Document::tr("%1 × %2 pixels is over the limit of %3 megapixels")
                                .arg(image.width())
                                .arg(image.height())
                                .arg(pasteLimits::pixels / 1'000'000));
    }
    QBuffer png;
    if (image.isNull() || !image.save(&png, "png"))
        return refusedPaste(Document::tr("the bitmap on the clipboard cannot be read"));
    if (png.size() > pasteLimits::bytes)
        return tooManyPastedBytes();
    return storePastedFile(QStringLiteral("pasted.png"), png.data(), document);
}

} // namespace

bool holdsPlainText(const QMimeData &data)
{
    return data.hasText() && !data.hasUrls() && pastedSvg(data).isEmpty();
}

PastedPictures pastedPictures(const QMimeData &data, const Document &document)
{
    // A file manager offers the file's icon as well, and a browser the address of its bitmap.
    const QList<QUrl> urls = data.urls();
    if (std::ranges::any_of(urls, &QUrl::isLocalFile))
        return {.urls = urls};
    // Drawing programs offer a bitmap as well, but only the drawing is sharp at any size.
    if (const QByteArray svg = pastedSvg(data); !svg.isEmpty())
        return storePastedSvg(svg, document);
    return data.hasImage() ? storePastedBitmap(data.imageData().value<QImage>(), document)
                           : PastedPictures{.urls = urls};
}

void keepUnsavedPicturesIn(Document &document, const QString &autosaveFolder)
{
    const QDir autosave(autosaveFolder);
    const QDir pictures(QDir::cleanPath(autosave.absoluteFilePath(QStringLiteral("pasted"))));
    document.setUnsavedPictureFolder(pictures.path());
    if (!autosave.entryList({"*.json"}, QDir::Files).isEmpty())
        return;
    const QDateTime weekAgo = QDateTime::currentDateTime().addDays(-7);
    for (const QFileInfo &folder : pictures.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        for (const QFileInfo &picture : QDir(folder.filePath()).entryInfoList({"pasted*"}, QDir::Files)) {
            if (picture.lastModified() < weekAgo)
                QFile::remove(picture.filePath());
        }
        pictures.rmdir(folder.fileName());
    }
}

} // namespace pirouette::designer
