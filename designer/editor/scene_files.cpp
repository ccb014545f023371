#include "editor/scene_files.h"

#include "document/asset_relocation.h"
#include "document/item_edits.h"
#include "document/pasted_pictures.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "scene/scene_needs.h"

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
    document.editWork(tr("Reload"), [&](Work &work) {
        work.scene = *reading.scene;
        for (auto draft = work.drafts.begin(); draft != work.drafts.end(); ++draft) {
            if (const auto stored = format::readSceneFile(format::filePathOf(draft.key())).scene)
                document.markStored(draft.key(), *draft = *stored);
        }
    });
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
    QStringList warnings = reading.warnings + loadFonts(*reading.scene, url);
    warnings += missingFonts(*reading.scene);
    if (!warnings.isEmpty())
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
    const bool sceneChanged = !version.isEmpty() && version != document.fileVersion();
    if (sceneChanged && !document.modified())
        return reload();
    m_conflictTitle = sceneChanged ? title() : QString();
    for (const QUrl &url : unsavedDrafts(document.work(), document.sceneUrl()).keys()) {
        const QString file = url.toLocalFile();
        if (QFileInfo::exists(file) && format::readSceneFile(file).scene != document.storedDrafts().value(url))
            m_conflictTitle = titleOfFile(file);
    }
    if (m_conflictTitle.isEmpty())
        return write(path);
    emit conflictFound();
    return false;
}

format::ComponentScenes SceneFiles::unsavedDrafts(const Work &work, const QUrl &sceneUrl) const
{
    if (work.drafts.isEmpty())
        return {};
    const format::ComponentScenes &stored = m_editor.document()->storedDrafts();
    const format::ComponentReading used = format::readComponents(work.scene, sceneUrl, work.drafts);
    format::ComponentScenes drafts = work.drafts;
    drafts.removeIf([&](format::ComponentScenes::iterator draft) {
        const bool isStored = stored.contains(draft.key()) && stored.value(draft.key()) == *draft &&
                              QFileInfo::exists(format::filePathOf(draft.key()));
        // One that is shown nowhere is still saved if it has a file, since other scenes may show it.
        return isStored || (used.error.isEmpty() && !used.scenes.contains(draft.key()) &&
                            !QFileInfo::exists(draft.key().toLocalFile()));
    });
    return drafts;
}

bool SceneFiles::write(const QString &path)
{
    Document &document = *m_editor.document();
    AssetRelocation relocation(document, path);
    Work work = document.work();
    QString error;
    bool good = relocation.makeCopies(&error);
    relocation.apply(work);
    const format::ComponentScenes drafts = unsavedDrafts(work, QUrl::fromLocalFile(path));
    // Components come first, so that the scene's file never names one that is not there.
    for (auto draft = drafts.begin(); good && draft != drafts.end(); ++draft) {
        good = format::saveSceneFile(*draft, format::filePathOf(draft.key()), &error);
        if (good)
            document.markStored(draft.key(), *draft);
    }
    if (!good || !format::saveSceneFile(work.scene, path, &error)) {
        relocation.removeCopies();
        m_editor.complain(tr("The scene could not be saved. Your work is still here: try Save As.\n%1").arg(error));
        return false;
    }
    Document::WorkEdit relocate;
    if (path != document.filePath() || !work.hasContentOf(document.work()))
        relocate = [&](Work &each) { relocation.apply(each); };
    document.markSaved(path, FileWatch::versionOfBytes(format::writeScene(work.scene)), relocate);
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
