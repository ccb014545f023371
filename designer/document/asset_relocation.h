#pragma once

#include "document/picture_folder.h"
#include "format/scene.h"

#include <QUrl>

namespace pirouette::designer {

class Document;

/// False for a picture on the web, or on another host than the document's own file.
bool canLinkTo(const Document &document, const QUrl &url);

/// How a document would name the picture at `url`: relative to its file, if it has one. Empty for a file that it
/// cannot link to.
QString assetPathIn(const Document &document, const QUrl &url);

/// Keeps a scene's images working when it is saved at `filePath`. Paths are rewritten to lead to the same files.
/// Those that the file could not rely on are copied to a folder beside it: a template's, those pasted before the first
/// save, and those on a network share that the scene is leaving.
class AssetRelocation
{
public:
    AssetRelocation(const Document &document, const QString &filePath);

    /// Makes the copies that `scene` needs. On failure, sets `error`.
    bool copyImages(const format::Scene &scene, QString *error);
    /// Removes those copies again, after a save that failed.
    void removeCopies() { m_copies.removeNewFiles(); }

    void apply(format::Scene &scene) const;

private:
    QString relocated(const QString &path) const;
    bool staysOnShare(const QString &file) const;
    bool needsCopy(const QString &file) const;

    QUrl m_oldBase;
    QUrl m_newBase;
    bool m_firstSave;
    QString m_unsavedPictures;
    PictureFolder m_copies;
};

} // namespace pirouette::designer
