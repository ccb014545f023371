#pragma once

#include "document/autosave.h"
#include "editor/editor.h"
#include "editor/file_watch.h"
#include "editor/preferences.h"

namespace pirouette::designer {

/// Opens and saves the editor's document. Whatever fails shows a message, returns false and leaves the open work
/// as it was. Asking about unsaved changes is for the caller.
class SceneFiles : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application owns the files.")
    /// False on the welcome page.
    Q_PROPERTY(bool sceneOpen READ sceneOpen NOTIFY changed FINAL)
    /// The file's name, or "Untitled".
    Q_PROPERTY(QString title READ title NOTIFY changed FINAL)
    /// That of the file which the last conflictFound() was about: the scene's, or a component's.
    Q_PROPERTY(QString conflictTitle MEMBER m_conflictTitle NOTIFY conflictFound FINAL)
    /// Where file dialogs begin.
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed FINAL)
    /// Each is { name, folder, url }, newest first.
    Q_PROPERTY(QVariantList recent READ recent NOTIFY changed FINAL)
    /// Unsaved work from runs that crashed. Each is { id, name, time }.
    Q_PROPERTY(QVariantList leftovers READ leftovers NOTIFY leftoversChanged FINAL)

public:
    SceneFiles(Editor &editor, Preferences &preferences, const QString &autosaveFolder);

    bool sceneOpen() const { return m_sceneOpen; }
    QString title() const;
    QUrl folder() const;
    QVariantList recent() const;
    QVariantList leftovers() const;

    Q_INVOKABLE void create();
    /// Starts an untitled scene from a template.
    Q_INVOKABLE bool createFrom(const QUrl &url);
    Q_INVOKABLE bool open(const QUrl &url);
    Q_INVOKABLE void close();
    /// Neither writes over what another program has put in the open file: they emit conflictFound() instead.
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QUrl &url);
    /// The two ways out of a conflict. Undo takes a reload back.
    Q_INVOKABLE bool overwrite();
    Q_INVOKABLE bool reload();
    /// The name of another file that saveAs() would replace, or empty.
    Q_INVOKABLE QString replacedBy(const QUrl &url) const;
    Q_INVOKABLE bool recover(const QString &id);
    Q_INVOKABLE void discardLeftover(const QString &id);

signals:
    void changed();
    void leftoversChanged();
    void conflictFound();

private:
    bool read(const QUrl &url, bool untitled);
    bool write(const QString &path);
    bool writeUnlessChanged(const QString &path);
    /// The drafts that are in use, and differ from their files as the designer last saw them.
    format::ComponentScenes unsavedDrafts(const Work &work, const QUrl &sceneUrl) const;
    void followFile();
    void begin(bool sceneOpen);
    void remember(const QString &path);

    Editor &m_editor;
    Preferences &m_preferences;
    Autosave m_autosave;
    FileWatch m_watch;
    QString m_conflictTitle;
    bool m_sceneOpen = false;
};

} // namespace pirouette::designer
