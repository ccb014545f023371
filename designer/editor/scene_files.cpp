#include "editor/scene_files.h"

#include "document/asset_relocation.h"
#include "document/item_edits.h"
#include "document/pasted_pictures.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "format/scene_needs.h"

#include <QLocale>

namespace pirouette::designer {

namespace {

QString pathToSave(const QUrl &url)
{
    const QString path = url.toLocalFile();
    return path.endsWith(u".pirouette", Qt::CaseInsensitive) ? path : path + ".pirouette";
}

QString titleOfFile(const QString &path)
{
    return path.isEmpty() ? SceneFiles::tr("Untitled") : QFileInfo(path).completeBaseName();
}

} // namespace

SceneFiles::SceneFiles(Editor &editor, Preferences &preferences, const QString &autosaveFolder)
    : m_editor(editor), m_preferences(preferences), m_autosave(*editor.document(), autosaveFolder)
{
    keepUnsavedPicturesIn(*editor.document(), autosaveFolder);
    connect(&m_autosave, &Autosave::failed, this, [this](const QString &error) {
        m_editor.complain(tr("Autosave is not working, so save often.\n%1").arg(error));
    });
    connect(&preferences, &Preferences::failed, this, [this](const QString &error) {
        m_editor.complain(tr("The recent files and the panels' sizes will not be remembered.\n%1").arg(error));
    });
    connect(editor.document(), &Document::locationChanged, this,
            [this] { m_watch.watch(m_editor.document()->filePath()); });
    connect(&m_watch, &FileWatch::touched, this, &SceneFiles::followFile);
}

QString SceneFiles::title() const
{
    return titleOfFile(m_editor.document()->filePath());
}

QUrl SceneFiles::folder() const
{
    const QVariantList files = recent();
    return files.isEmpty()
               ? QUrl::fromLocalFile(QDir::homePath())
               : files.first().toMap().value("url").toUrl().adjusted(QUrl::RemoveFilename | QUrl::StripTrailingSlash);
}

QVariantList SceneFiles::recent() const
{
    QVariantList files;
    for (const QString &path : m_preferences.recentFiles()) {
        if (const QFileInfo file(path); file.isFile())
            files.append(QVariantMap{{"name", titleOfFile(path)},
                                     {"folder", QDir::toNativeSeparators(file.path())},
                                     {"url", QUrl::fromLocalFile(path)}});
    }
    return files;
}

QVariantList SceneFiles::leftovers() const
{
    QVariantList list;
    for (const Autosave::Leftover &leftover : m_autosave.leftovers())
        list.append(QVariantMap{{"id", leftover.id},
                                {"name", titleOfFile(leftover.filePath)},
                                {"time", QLocale().toString(leftover.time, QLocale::ShortFormat)}});
    return list;
}

void SceneFiles::create()
{
    m_editor.document()->reset(emptyScene(), {}, {});
    begin(true);
}

bool SceneFiles::createFrom(const QUrl &url)
{
    return read(url, true);
}

bool SceneFiles::open(const QUrl &url)
{
    return read(url, false);
}

void SceneFiles::close()
{
    m_editor.document()->reset({}, {}, {});
    begin(false);
}

bool SceneFiles::save()
{
    return writeUnlessChanged(m_editor.document()->filePath());
}

bool SceneFiles::saveAs(const QUrl &url)
{
    return writeUnlessChanged(pathToSave(url));
}

bool SceneFiles::overwrite()
{
    return write(m_editor.document()->filePath());
}

bool SceneFiles::reload()
{
    Document &document = *m_editor.document();
    const QString path = document.filePath();
    const QString version = FileWatch::versionOfFile(path);
    const format::SceneReading reading = format::readSceneFile(path);
    if (!reading.scene) {
        document.markFileLost();
        m_editor.complain(
            tr("Another program has changed the file, and it cannot be read. Your work is still here.\n%1")
                .arg(reading.error));
        return false;
    }
    document.edit(tr("Reload"), [&](format::Scene &scene) { scene = *reading.scene; });
    document.markSaved(path, version);
    m_editor.inform(tr("Reloaded %1, which another program changed.").arg(QFileInfo(path).fileName()));
    return true;
}

QString SceneFiles::replacedBy(const QUrl &url) const
{
    const QFileInfo file(pathToSave(url));
    return file.exists() && file != QFileInfo(m_editor.document()->filePath()) ? file.fileName() : QString();
}

bool SceneFiles::recover(const QString &id)
{
    QString error;
    if (!m_autosave.recover(id, &error)) {
        m_editor.complain(tr("The unsaved work could not be recovered.\n%1").arg(error));
        return false;
    }
    begin(true);
    emit leftoversChanged();
    return true;
}

void SceneFiles::discardLeftover(const QString &id)
{
    m_autosave.discard(id);
    emit leftoversChanged();
}

bool SceneFiles::read(const QUrl &url, bool untitled)
{
    const QString path = format::filePathOf(url);
    const QString version = FileWatch::versionOfFile(path);
    const format::SceneReading reading = format::readSceneFile(path);
    if (!reading.scene) {
        m_editor.complain(tr("The scene could not be opened.\n%1").arg(reading.error));
        return false;
    }
    m_editor.document()->reset(*reading.scene, untitled ? QString() : path, url, version);
    if (!untitled)
        remember(path);
    begin(true);
    if (const QStringList warnings = reading.warnings + format::missingFonts(*reading.scene); !warnings.isEmpty())
        m_editor.inform(warnings.first());
    return true;
}

void SceneFiles::followFile()
{
    Document &document = *m_editor.document();
    const QString version = FileWatch::versionOfFile(document.filePath());
    const bool wasLost = document.modified() && !document.hasEdits();
    if (document.filePath().isEmpty() || (version == document.fileVersion() && !wasLost))
        return;
    m_editor.finishTyping();
    if (version.isEmpty())
        document.markFileLost();
    else if (document.hasEdits())
        m_editor.inform(tr("Another program has changed the file. Saving will ask which version to keep."));
    else
        reload();
}

bool SceneFiles::writeUnlessChanged(const QString &path)
{
    const Document &document = *m_editor.document();
    const QString version =
        QFileInfo(path) == QFileInfo(document.filePath()) ? FileWatch::versionOfFile(path) : QString();
    if (version.isEmpty() || version == document.fileVersion())
        return write(path);
    if (!document.modified())
        return reload();
    emit conflictFound();
    return false;
}

bool SceneFiles::write(const QString &path)
{
    Document &document = *m_editor.document();
    AssetRelocation relocation(document, path);
    format::Scene scene = document.scene();
    QString error;
    const bool copied = relocation.copyImages(scene, &error);
    relocation.apply(scene);
    if (!copied || !format::saveSceneFile(scene, path, &error)) {
        relocation.removeCopies();
        m_editor.complain(tr("The scene could not be saved. Your work is still here: try Save As.\n%1").arg(error));
        return false;
    }
    Document::Edit relocate;
    if (path != document.filePath() || scene != document.scene())
        relocate = [&](format::Scene &each) { relocation.apply(each); };
    document.markSaved(path, FileWatch::versionOfBytes(format::writeScene(scene)), relocate);
    m_editor.inform(tr("Saved %1").arg(QFileInfo(path).fileName()));
    remember(path);
    emit changed();
    return true;
}

void SceneFiles::begin(bool sceneOpen)
{
    m_editor.setMode(Editor::Design);
    m_editor.selectItems({});
    m_sceneOpen = sceneOpen;
    emit changed();
}

void SceneFiles::remember(const QString &path)
{
    constexpr qsizetype kept = 8;
    QStringList paths = m_preferences.recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    m_preferences.setRecentFiles(paths.mid(0, kept));
}

} // namespace pirouette::designer
