#pragma once

#include "app/designer_app.h"
#include "editor/scene_files.h"
#include "engine/sound/sound_recording.h"

#include <QQuickWindow>
#include <QTemporaryDir>

namespace pirouette::test {

/// The real designer, worked with real mouse and key events. Controls are named by objectName; "a/b" is the b inside
/// an a. A control that is not on show fails the test at once, and so does any warning while the journey lasts.
class Journey
{
public:
    /// Starts at the welcome page, in a window of 1280 by 720 whose time moves only by advance().
    /// With no `stateFolder` the designer remembers nothing from before.
    explicit Journey(const QString &stateFolder = {});
    ~Journey();
    Q_DISABLE_COPY_MOVE(Journey)

    designer::Editor &editor() const { return m_app->editor(); }
    designer::SceneFiles &files() const { return m_app->files(); }
    designer::Document &document() const { return *editor().document(); }
    const format::Scene &scene() const { return editor().scene(); }
    QQuickWindow *window() const { return m_app->window(); }
    /// A path in a folder that lasts as long as the journey.
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// Null if none is on show.
    QQuickItem *lookFor(const QString &name) const;
    /// Scrolls it into view.
    QQuickItem *find(const QString &name) const;
    /// The document's item of that name, and its live item on the stage.
    format::Item item(const QString &name) const;
    QQuickItem *live(const QString &name) const;
    QVariant value(const QString &itemName, const QString &property) const;
    /// The message on show, or empty.
    QString message() const;

    /// Each gives a point of the window.
    QPoint centreOf(const QString &control) const;
    static QPoint centreOf(const QQuickItem *item);
    QPoint onStage(QPointF scenePoint) const;

    void click(const QString &control, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(QPoint point);
    void hover(QPoint point);
    /// A drag is hold(), then release().
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void hold(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void release(QPoint point, Qt::KeyboardModifiers modifiers = {});
    /// Such as "Ctrl+Z".
    void press(const QString &keys);
    void type(const QString &text);
    /// Clicks the field, types over what it has, and presses Return.
    void fill(const QString &field, const QString &text);
    /// Opens a drop-down list and clicks the choice with that text.
    void choose(const QString &field, const QString &text);

    void startEmptyScene() { click("template.empty"); }
    void enter(designer::Editor::Mode mode) { click("mode." + QString::number(mode)); }
    /// Adds an item from the tool bar, names it, and types its position.
    void add(const QString &kind, const QString &name, QPoint position);
    /// Save As, through the file dialog.
    void saveAs(const QString &filePath);

    void advance(double milliseconds);
    /// Lets layouts and queued calls catch up.
    void settle() const;

private:
    void sendMouse(QEvent::Type type, QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button);

    QTemporaryDir m_folder;
    /// The tests have no sound device, of which Qt would warn.
    SoundRecording m_unheard;
    std::unique_ptr<designer::DesignerApp> m_app;
};

} // namespace pirouette::test
