#include "app/designer_app.h"

#include "editor/scene_files.h"
#include "format/scene_assets.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QStandardPaths>

Q_IMPORT_QML_PLUGIN(Pirouette_DesignerPlugin)

namespace pirouette::designer {

/// The engine is last, so that the views go before what they show.
struct DesignerApp::Parts {
    explicit Parts(const QDir &folder) : preferences(folder), files(editor, preferences, folder.filePath("autosave")) {}

    Editor editor;
    Preferences preferences;
    SceneFiles files;
    QQmlApplicationEngine engine;
};

DesignerApp::DesignerApp(const QString &stateFolder) : m_parts(std::make_unique<Parts>(QDir(stateFolder)))
{
    // The transport runs on the clock of this engine.
    QQmlEngine::setContextForObject(&m_parts->editor, m_parts->engine.rootContext());
    m_parts->engine.setInitialProperties({{"editor", QVariant::fromValue(&m_parts->editor)},
                                          {"preferences", QVariant::fromValue(&m_parts->preferences)},
                                          {"files", QVariant::fromValue(&m_parts->files)}});
    m_parts->engine.load(QUrl("qrc:/qt-project.org/imports/Pirouette/Designer/MainWindow.qml"));
}

DesignerApp::~DesignerApp() = default;

QQuickWindow *DesignerApp::window() const
{
    return qobject_cast<QQuickWindow *>(m_parts->engine.rootObjects().value(0));
}

Editor &DesignerApp::editor() const
{
    return m_parts->editor;
}

SceneFiles &DesignerApp::files() const
{
    return m_parts->files;
}

int runDesigner(const QString &file)
{
    // Shapes have no antialiasing of their own.
    QSurfaceFormat surface = QSurfaceFormat::defaultFormat();
    surface.setSamples(4);
    QSurfaceFormat::setDefaultFormat(surface);

    const DesignerApp app(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    if (!app.window())
        return 1;
    if (!file.isEmpty())
        app.files().open(format::urlOfFile(file));
    return QGuiApplication::exec();
}

} // namespace pirouette::designer
