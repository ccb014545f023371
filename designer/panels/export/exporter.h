#pragma once

#include "editor/editor.h"

#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace pirouette::designer {

/// What the export dialog shows and does. Pictures are made by running `pirouette render`, so they are the command
/// line's pictures whatever draws the designer, and the window stays alive.
class Exporter : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::Editor *editor MEMBER m_editor FINAL REQUIRED)
    /// The beginning of the QML that `writeQml` would write.
    Q_PROPERTY(QString preview READ preview NOTIFY refreshed FINAL)
    Q_PROPERTY(QString snippet READ snippet NOTIFY refreshed FINAL)
    /// What can be rendered, as `{ value, text, icon }`: the timelines, the wheels, and the whole scene.
    Q_PROPERTY(QVariantList subjects READ subjects NOTIFY refreshed FINAL)
    Q_PROPERTY(QSizeF sceneSize READ sceneSize NOTIFY refreshed FINAL)
    Q_PROPERTY(bool hasFfmpeg READ hasFfmpeg NOTIFY refreshed FINAL)
    /// Whether any marker pauses.
    Q_PROPERTY(bool hasPauses READ hasPauses NOTIFY refreshed FINAL)
    /// Whether a render is under way.
    Q_PROPERTY(bool busy READ busy NOTIFY outcomeChanged FINAL)
    /// From 0 to 1.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY outcomeChanged FINAL)
    /// How the last export or render ended.
    Q_PROPERTY(QString message MEMBER m_message NOTIFY outcomeChanged FINAL)
    Q_PROPERTY(bool failed READ failed NOTIFY outcomeChanged FINAL)
    /// It was written, but with a warning.
    Q_PROPERTY(bool flawed READ flawed NOTIFY outcomeChanged FINAL)
    Q_PROPERTY(bool cancelled READ cancelled NOTIFY outcomeChanged FINAL)

public:
    explicit Exporter(QObject *parent = nullptr);
    ~Exporter() override;

    QString preview() const;
    QString snippet() const;
    QVariantList subjects() const;
    QSizeF sceneSize() const { return m_scene.size; }
    bool hasFfmpeg() const;
    bool hasPauses() const;
    bool busy() const { return m_scratch != nullptr; }
    bool failed() const { return m_outcome == Outcome::Failed; }
    bool flawed() const { return m_outcome == Outcome::Flawed; }
    bool cancelled() const { return m_outcome == Outcome::Cancelled; }

    /// Takes the editor's scene as it is now.
    Q_INVOKABLE void refresh();
    /// Where to write, beside the scene. `suffix` is "qml", "gif", "mp4" or "webm", or "png" for a folder of frames.
    Q_INVOKABLE QString suggestedPath(const QString &suffix) const;
    /// `path` with the ending that `suffix` needs.
    Q_INVOKABLE QString withSuffix(const QString &path, const QString &suffix) const;
    Q_INVOKABLE bool exists(const QString &path) const;
    Q_INVOKABLE QString pathOf(const QUrl &url) const { return url.toLocalFile(); }
    Q_INVOKABLE QUrl folderOf(const QString &path) const;

    Q_INVOKABLE void writeQml(const QString &path);
    Q_INVOKABLE void copySnippet();
    /// `subject` is the value of one of `subjects`. A `duration` of 0 renders until the motion ends.
    Q_INVOKABLE void render(const QString &path, const QString &subject, int fps, int width, double duration,
                            double hold = 0);
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void clearMessage() { tell({}); }

signals:
    void refreshed();
    void outcomeChanged();

private:
    enum class Outcome { Fine, Flawed, Failed, Cancelled };

    QString sceneFileName() const;
    QString absolute(const QString &path) const;
    void readProgress();
    void endRender(bool succeeded);
    void tellOfWriting(const QString &path, const QStringList &warnings);
    void tell(const QString &message, Outcome outcome = Outcome::Fine);

    Editor *m_editor = nullptr;
    format::Scene m_scene;
    format::ComponentScenes m_components;
    QUrl m_sceneUrl;
    QString m_scenePath;
    QProcess m_renderer;
    /// Holds the copy of the scene that is being rendered.
    std::unique_ptr<QTemporaryDir> m_scratch;
    QString m_output;
    double m_progress = 0;
    QString m_message;
    Outcome m_outcome = Outcome::Fine;
};

} // namespace pirouette::designer
