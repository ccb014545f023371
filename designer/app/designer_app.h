#pragma once

#include <QString>

#include <memory>

class QQuickWindow;

namespace pirouette::designer {

class Editor;
class SceneFiles;

/// The designer's window and everything behind it. Needs a QGuiApplication.
class DesignerApp
{
public:
    /// `stateFolder` holds the preferences and the autosaved work.
    explicit DesignerApp(const QString &stateFolder);
    ~DesignerApp();
    Q_DISABLE_COPY_MOVE(DesignerApp)

    /// Null if the window could not be made; Qt has then said why.
    QQuickWindow *window() const;
    Editor &editor() const;
    SceneFiles &files() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// Shows the designer until its window closes, and returns the exit code. Needs a QGuiApplication.
/// With an empty `file` it begins at the welcome page.
int runDesigner(const QString &file);

} // namespace pirouette::designer
