#pragma once

#include "document/work.h"

#include <QObject>
#include <QUndoStack>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <optional>

namespace pirouette::designer {

/// The open scene and its history. Every change is a function from one scene to the next. While a component is open,
/// that is the scene which edits go to, in the same history.
class Document : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns the document.")
    /// Where it is saved; empty until it has been.
    Q_PROPERTY(QString filePath READ filePath NOTIFY locationChanged FINAL)
    /// Whether it differs from what was last opened or saved.
    Q_PROPERTY(bool modified READ modified NOTIFY historyChanged FINAL)
    /// The label of the step that undo() or redo() would take; empty when there is none.
    Q_PROPERTY(QString undoLabel READ undoLabel NOTIFY historyChanged FINAL)
    Q_PROPERTY(QString redoLabel READ redoLabel NOTIFY historyChanged FINAL)

public:
    using Edit = std::function<void(format::Scene &)>;
    using WorkEdit = std::function<void(Work &)>;

    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    const Work &work() const { return m_work; }
    /// The one that is being edited.
    const format::Scene &scene() const { return m_work.current(); }
    /// Those that the outermost scene shows, drafts and files alike. None, if that is past a limit.
    format::ComponentScenes usedComponents() const;
    /// The drafts as their files had them, when they were last opened or saved here.
    const format::ComponentScenes &storedDrafts() const { return m_storedDrafts; }
    QString filePath() const { return m_filePath; }
    /// Of the file's content, when it was last opened or saved here.
    QString fileVersion() const { return m_fileVersion; }
    /// What the paths in the scene that is being edited are relative to.
    QUrl baseUrl() const { return m_work.opened.isEmpty() ? m_sceneUrl : m_work.opened.last().url; }
    /// The same for the outermost scene.
    QUrl sceneUrl() const { return m_sceneUrl; }
    /// Where pictures are pasted to until it has a file: an absolute path, or empty if there is no such place.
    QString unsavedPictureFolder() const { return m_unsavedPictureFolder; }
    void setUnsavedPictureFolder(const QString &folder) { m_unsavedPictureFolder = folder; }
    bool modified() const { return !m_history.isClean(); }
    /// Like modified(), but a lost file alone does not count.
    bool hasEdits() const { return !m_saved || !m_saved->hasContentOf(m_work); }
    QString undoLabel() const { return m_history.undoText(); }
    QString redoLabel() const { return m_history.redoText(); }
    int stepCount() const { return m_history.index(); }

    /// Makes `change` one undo step, or none if it changes nothing; returns whether the scene changed. Within one
    /// gesture, consecutive edits with the same non-empty `mergeKey` are one step, which drops out if it ends where
    /// it began.
    bool edit(const QString &label, const Edit &change, const QString &mergeKey = {});
    /// Like edit(), but `change` gets the scene from before the step that it merges into, so that a drag can be a
    /// function of the whole distance.
    bool revise(const QString &label, const Edit &change, const QString &mergeKey);
    /// Like edit(), for a change that reaches past the scene that is being edited.
    bool editWork(const QString &label, const WorkEdit &change, const QString &mergeKey = {});
    /// Stops merging. The application calls it at each press of a button or a key.
    void endGesture();
    /// Takes back the step that this gesture is merging into, and leaves nothing of it to redo.
    void cancelGesture();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// Edits go to that component from now on. `stored` is what its file has. Neither this nor close() is a step, but
    /// undo goes to wherever its step was made.
    void open(const Work::Opened &component, const format::Scene &stored);
    /// Leaves that many of the open components open.
    void close(qsizetype staying);

    /// Starts afresh, with no history.
    void reset(const format::Scene &scene, const QString &filePath, const QUrl &baseUrl,
               const QString &fileVersion = {});
    /// The same, as work that no file holds.
    void recover(const Work &work, const QString &filePath, const QUrl &baseUrl, const QString &fileVersion);
    /// Records a save. `relocate` is applied to the scene and to its whole history, for paths that the move changed.
    void markSaved(const QString &filePath, const QString &fileVersion = {}, const WorkEdit &relocate = {});
    void markStored(const QUrl &url, const format::Scene &draft) { m_storedDrafts.insert(url, draft); }
    /// For work that no file holds, because its file has gone or is broken. That may pass.
    void markFileLost() { m_history.resetClean(); }

    /// An id that no scene has, such as "clip-k3x9q2mb".
    static QString freshId(const QString &prefix);

signals:
    /// An edit was not made, since a file could not hold the result.
    void refused(const QString &cause);
    /// After each edit, undo, redo and reset. `isAnother` after a reset, and when another scene is the one being
    /// edited.
    void sceneChanged(bool isAnother = false);
    /// When it is another, following sceneChanged() and locationChanged().
    void replaced();
    void locationChanged();
    void historyChanged();

private:
    class Step;

    bool commit(const QString &label, Work next, const QString &mergeKey);
    const Step *openStep(const QString &mergeKey) const;
    void show(const Work &work);
    void start(const Work &work, const QString &filePath, const QUrl &baseUrl, const QString &fileVersion);
    /// Changes the work, and all that its history has.
    void rewrite(const WorkEdit &change);

    Work m_work;
    /// As it was last opened or saved.
    std::optional<Work> m_saved;
    format::ComponentScenes m_storedDrafts;
    QString m_filePath;
    QString m_fileVersion;
    QUrl m_sceneUrl;
    QString m_unsavedPictureFolder;
    QUndoStack m_history;
    /// The merge key of the newest step, while its gesture lasts.
    QString m_openKey;
};

} // namespace pirouette::designer
