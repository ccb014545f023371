#include "panels/export/exporter.h"

#include "controls/row_model.h"
#include "document/component_copies.h"
#include "export/frame_sink.h"
#include "export/loading_snippet.h"
#include "export/qml_export.h"
#include "export/qml_source.h"
#include "format/item_values.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "format/scene_links.h"
#include "scene/scene_needs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStandardPaths>

namespace pirouette::designer {

namespace {

QString rendererProgram()
{
    const QString beside =
        QStandardPaths::findExecutable(QStringLiteral("pirouette"), {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QCoreApplication::applicationFilePath() : beside;
}

} // namespace

Exporter::Exporter(QObject *parent) : QObject(parent)
{
    connect(&m_renderer, &QProcess::readyReadStandardOutput, this, &Exporter::readProgress);
    connect(&m_renderer, &QProcess::finished, this,
            [this](int code, QProcess::ExitStatus status) { endRender(code == 0 && status == QProcess::NormalExit); });
    connect(&m_renderer, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            endRender(false);
    });
}

Exporter::~Exporter()
{
    m_renderer.disconnect(this);
    cancel();
    m_renderer.waitForFinished(3000);
}

QString Exporter::preview() const
{
    constexpr int shownLines = 400;
    const QString text = sceneAsQml(m_scene).text;
    return text.section(u'\n', 0, shownLines) + (text.count(u'\n') > shownLines ? "\n…" : "");
}

QString Exporter::snippet() const
{
    return loadingSnippet(m_scene, sceneFileName());
}

QVariantList Exporter::subjects() const
{
    QVariantList subjects;
    const auto add = [&](const QString &kind, const QString &id, const QString &name) {
        subjects.append(choiceOf(QString(kind + u'=' + id), name, kind));
    };
    for (const format::Timeline &timeline : m_scene.timelines) {
        if (format::lengthOf(timeline) > 0)
            add("timeline", timeline.id, timeline.name);
    }
    for (const format::Item &item : m_scene.items) {
        if (format::kindOf(item).hasEntries)
            add("wheel", item.id, tr("A spin of %1").arg(item.name));
    }
    const auto startsWithScene = [](const format::Trigger &trigger) { return trigger.event == u"sceneStarted"; };
    if (std::ranges::any_of(m_scene.triggers, startsWithScene))
        subjects.append(choiceOf(QStringLiteral("whole"), tr("The whole scene, as in Play"), "play"));
    return subjects;
}

bool Exporter::hasPauses() const
{
    return std::ranges::any_of(m_scene.timelines, [](const format::Timeline &timeline) {
        return std::ranges::any_of(timeline.markers, &format::Marker::pauses);
    });
}

bool Exporter::hasFfmpeg() const
{
    return !findFfmpeg().isEmpty();
}

void Exporter::refresh()
{
    m_scene = m_editor->document()->work().scene;
    m_components = m_editor->document()->usedComponents();
    m_sceneUrl = m_editor->document()->sceneUrl();
    m_scenePath = m_editor->document()->filePath();
    emit refreshed();
    tell({});
}

QString Exporter::sceneFileName() const
{
    const QString name = m_scenePath.isEmpty() ? m_sceneUrl.fileName() : QFileInfo(m_scenePath).fileName();
    return name.isEmpty() ? QStringLiteral("untitled.pirouette") : name;
}

/// A typed path begins at the scene's folder, or with "~" at the home folder.
QString Exporter::absolute(const QString &path) const
{
    const QDir folder = m_scenePath.isEmpty() ? QDir::home() : QFileInfo(m_scenePath).absoluteDir();
    const QString typed = QDir::fromNativeSeparators(path.trimmed());
    return typed.startsWith(u"~/") ? QDir::homePath() + typed.mid(1) : folder.absoluteFilePath(typed);
}

QString Exporter::suggestedPath(const QString &suffix) const
{
    const QString stem = QFileInfo(sceneFileName()).completeBaseName();
    return absolute(suffix == u"qml" ? suggestedQmlName(stem) : withSuffix(stem, suffix));
}

QString Exporter::withSuffix(const QString &path, const QString &suffix) const
{
    QString stem = path.trimmed();
    for (const char *ending : {".qml", ".gif", ".mp4", ".webm", "/"}) {
        if (stem.endsWith(QLatin1String(ending), Qt::CaseInsensitive))
            stem.chop(QLatin1String(ending).size());
    }
    return suffix == u"png" ? stem + u'/' : stem + u'.' + suffix;
}

bool Exporter::exists(const QString &path) const
{
    return QFileInfo::exists(absolute(path));
}

QUrl Exporter::folderOf(const QString &path) const
{
    return QUrl::fromLocalFile(QFileInfo(QDir::cleanPath(absolute(path))).path());
}

void Exporter::writeQml(const QString &path)
{
    const ExportReport report = exportQml(m_scene, m_sceneUrl, absolute(path), m_components);
    if (report.error.isEmpty())
        tellOfWriting(absolute(path), report.warnings);
    else
        tell(report.error, Outcome::Failed);
}

void Exporter::copySnippet()
{
    QGuiApplication::clipboard()->setText(snippet());
    tell(tr("Copied"));
}

void Exporter::render(const QString &path, const QString &subject, int fps, int width, double duration, double hold)
{
    if (busy())
        return;
    auto scratch = std::make_unique<QTemporaryDir>();
    // The copy of the scene may not name a host, so pictures on a network share go with it. Components may be drafts.
    const QDir folder(scratch->path());
    PictureFolder shared(folder, QStringLiteral("images"));
    AssetPlacer place;
    ComponentCopies components(m_components, shared, [&](const QUrl &asset) { return place(asset); });
    place = [&](const QUrl &asset) {
        if (components.has(asset))
            return components.copy(asset);
        if (asset.host().isEmpty())
            return asset;
        const QString file = asset.toLocalFile();
        return QUrl::fromLocalFile(
            folder.filePath(QFileInfo(file).isFile() ? shared.copy(file) : "missing/" + asset.fileName()));
    };
    format::Scene copy = movedScene(m_scene, m_sceneUrl, folder, place);
    // Names may repeat, so in the copy each part is named by its id.
    for (format::Item &item : copy.items)
        item.name = item.id;
    for (format::Timeline &timeline : copy.timelines)
        timeline.name = timeline.id;
    const QString file = scratch->filePath(sceneFileName());
    if (QString error = shared.error(); !error.isEmpty() || !format::saveSceneFile(copy, file, &error)) {
        tell(error, Outcome::Failed);
        return;
    }
    m_output = absolute(path);
    QStringList arguments{"render", file, "--output=" + m_output, "--fps=" + QString::number(fps),
                          "--width=" + QString::number(width)};
    if (!subject.isEmpty())
        arguments.append("--" + subject);
    if (m_editor->previewsAllowed())
        arguments.append(QStringLiteral("--allow-qml"));
    if (duration > 0)
        arguments.append("--duration=" + QString::number(duration, 'f'));
    arguments.append("--hold=" + QString::number(hold, 'f'));
    m_scratch = std::move(scratch);
    m_progress = 0;
    tell({});
    m_renderer.start(rendererProgram(), arguments);
}

void Exporter::cancel()
{
    m_outcome = Outcome::Cancelled;
#ifdef Q_OS_WIN
    // A console program has no window to ask.
    m_renderer.kill();
#else
    m_renderer.terminate();
#endif
}

void Exporter::readProgress()
{
    while (m_renderer.canReadLine()) {
        const QList<QByteArray> words = m_renderer.readLine().trimmed().split(' ');
        if (words.size() == 4 && words.first() == "frame")
            m_progress = words.at(1).toDouble() / words.at(3).toDouble();
    }
    emit outcomeChanged();
}

void Exporter::endRender(bool succeeded)
{
    m_scratch.reset();
    const QString said = QString::fromUtf8(m_renderer.readAllStandardError()).trimmed();
    const QString cause = said.section(QStringLiteral("pirouette: "), -1);
    // The paths in a warning are those of the copy, so it is asked for anew.
    if (succeeded)
        tellOfWriting(m_output,
                      said.contains(u"warning: ") ? unmetNeeds(m_scene, m_sceneUrl, m_components) : QStringList());
    else if (m_outcome == Outcome::Cancelled)
        tell(tr("Cancelled. Nothing was written."), Outcome::Cancelled);
    else
        tell(cause.isEmpty() ? m_renderer.errorString() : cause, Outcome::Failed);
}

void Exporter::tellOfWriting(const QString &path, const QStringList &warnings)
{
    tell((QStringList{tr("Wrote %1").arg(path)} + warnings.mid(0, 2)).join(u"; "),
         warnings.isEmpty() ? Outcome::Fine : Outcome::Flawed);
}

void Exporter::tell(const QString &message, Outcome outcome)
{
    m_message = message;
    m_outcome = outcome;
    emit outcomeChanged();
}

} // namespace pirouette::designer
