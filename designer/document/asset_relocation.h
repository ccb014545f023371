#pragma once

#include "document/component_copies.h"
#include "document/work.h"

#include <QUrl>

namespace pirouette::designer {

class Document;

/// False for a picture on the web, or on another host than the document's own file.
bool canLinkTo(const Document &document, const QUrl &url);

/// How the scene that is being edited would name the file at `url`: relative to its own file, if it has one. Empty for
/// a file that it cannot link to.
QString assetPathIn(const Document &document, const QUrl &url);

/// A URL for a new component of that name that no file and no draft has: beside the document's file, or where the
/// first save will fetch it from.
QUrl freeComponentUrl(const Document &document, const QString &name);

/// Keeps a scene's images and components working when it is saved at `filePath`. Paths are rewritten to lead to the
/// same files. Those that the file could not rely on are copied, pictures to a folder beside it and components to its
/// own: a template's, those made before the first save, and those on a network share that the scene is leaving.
class AssetRelocation
{
public:
    AssetRelocation(const Document &document, const QString &filePath);

    /// Makes the copies that the document needs. On failure, sets `error`.
    bool makeCopies(QString *error);
    /// Removes those copies again, after a save that failed.
    void removeCopies();

    void apply(Work &work) const;

private:
    /// Copies it if it needs that.
    QUrl secure(const QUrl &asset);
    QUrl placeOf(const QUrl &asset) const;
    QString relocated(const QString &path, const QUrl &oldBase, const QUrl &newBase) const;
    bool staysOnShare(const QString &file) const;
    bool needsCopy(const QString &file) const;

    format::Scene m_scene;
    QUrl m_oldBase;
    QUrl m_newBase;
    bool m_firstSave;
    QString m_unsavedPictures;
    /// The scene's font files that lie outside its new folder.
    QStringList m_outerFonts;
    format::ComponentScenes m_components;
    PictureFolder m_copies;
    PictureFolder m_beside;
    ComponentCopies m_componentCopies;
};

} // namespace pirouette::designer
