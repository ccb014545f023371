#pragma once

#include <QUrl>

class QMimeData;

/// Turns a picture on the clipboard into a file that a scene can show.
namespace pirouette::designer {

class Document;

/// A picture past one of these is refused.
namespace pasteLimits {
constexpr qint64 pixels = 50'000'000;
/// Of the PNG or SVG file.
constexpr qsizetype bytes = qsizetype{32} * 1024 * 1024;
} // namespace pasteLimits

/// Both are empty if there was no picture to paste.
struct PastedPictures {
    QList<QUrl> urls;
    QString error;
};

/// Whether `data` is text that is neither SVG nor a list of files. Spreadsheets offer a bitmap with theirs.
bool holdsPlainText(const QMimeData &data);

/// The files in `data`; or its SVG or bitmap, stored as `NAME-images/pasted.svg` or `pasted.png` beside the document's
/// file, with a number if another picture has that name. SVG may also come as text. A document that has no file yet
/// gets it in its unsavedPictureFolder(), and saving copies it from there.
PastedPictures pastedPictures(const QMimeData &data, const Document &document);

/// Keeps the pictures pasted into an untitled `document` with the copies of unsaved work, where a crash leaves them.
/// If no such copy is there, it removes the pictures that were pasted over a week ago.
void keepUnsavedPicturesIn(Document &document, const QString &autosaveFolder);

} // namespace pirouette::designer
