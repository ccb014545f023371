#pragma once

#include "engine/sound/sound_source.h"

#include <QHash>
#include <QObject>

namespace pirouette::designer {

class Document;

/// The sounds of the open scene, for drawing them and telling of their faults.
class SoundShelf : public QObject
{
    Q_OBJECT

public:
    SoundShelf(const Document &document, QObject *parent);

    /// Of a path in the scene. It has neither samples nor an error while it is being read.
    /// It may be called while a panel is painted, on the render thread.
    Sound soundOf(const QString &path);
    /// Reads a file that the user has picked, and gives its path in the scene. Empty, with a message in `error`, if it
    /// cannot be played.
    QString admit(const QUrl &url, QString *error);

signals:
    /// A sound has been read, or may have to be read again.
    void changed();
    /// A sound of the scene cannot be played.
    void faultFound(const QString &message);

private:
    void fetch(const QUrl &url);
    void fetchAll();

    const Document &m_document;
    QHash<QUrl, SoundSource> m_sources;
};

} // namespace pirouette::designer
