#pragma once

#include "format/scene.h"

#include <QDir>
#include <QHash>
#include <QUrl>

namespace pirouette::designer {

class Document;

/// How a document would name the picture at `url`: relative to its file, if it has one.
QString assetPathIn(const Document &document, const QUrl &url);

/// Keeps a scene's images working when it is saved at `filePath`. Paths are rewritten to lead to the same files,
/// and a template's images, which only the designer has, are copied to a folder beside the file.
class AssetRelocation
{
public:
    AssetRelocation(const Document &document, const QString &filePath);

    /// Copies the template's images that `scene` shows. On failure, sets `error`.
    bool copyTemplateImages(const format::Scene &scene, QString *error);
    /// Removes those copies again, after a save that failed.
    void removeCopies();

    void apply(format::Scene &scene) const;

private:
    QString relocated(const QString &path) const;
    bool copy(const QString &resource, QString *error);

    QUrl m_oldBase;
    bool m_firstSave;
    QDir m_folder;
    QString m_imageFolder;
    /// Resource path → path relative to the new file.
    QHash<QString, QString> m_copies;
    QStringList m_written;
};

} // namespace pirouette::designer
