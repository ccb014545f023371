#include "export/qml_export.h"

#include "document/component_copies.h"
#include "export/qml_source.h"
#include "format/camel_case.h"
#include "format/file_writing.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "scene/scene_needs.h"

#include <QDir>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QRegularExpression>

namespace pirouette::designer {

namespace {

/// A module's type hides a local file of the same name.
bool moduleHasType(const QString &name)
{
    static const QRegularExpression typeName(QStringLiteral(R"(\A[A-Z]\w*\z)"));
    if (!typeName.match(name).hasMatch())
        return false;
    QQmlEngine engine;
    QQmlComponent probe(&engine);
    probe.setData("import QtQuick as Quick; import Pirouette as Motion\n"
                  "Quick.QtObject { property bool found: !!(Quick." +
                      name.toLatin1() + " || Motion." + name.toLatin1() + ") }",
                  QUrl(QStringLiteral("qrc:/export/probe.qml")));
    const std::unique_ptr<QObject> answer(probe.create());
    return answer && answer->property("found").toBool();
}

/// A URL of the picture at `url` that works from the folder of the QML file. One that is outside it is copied.
QString exportedPictureUrl(const QUrl &url, PictureFolder &copies)
{
    const QString file = format::filePathOf(url);
    const bool exists = QFileInfo(file).isFile();
    // A resource that is not here is the application's own.
    if (!url.isLocalFile() && !exists)
        return url.toString();
    QString relative = copies.parent().relativeFilePath(file);
    const bool inFolder = url.isLocalFile() && !relative.startsWith(u"../") && QDir::isRelativePath(relative);
    if (!inFolder && exists)
        relative = copies.copy(file);
    QUrl result;
    result.setPath(relative.contains(u':') ? "./" + relative : relative, QUrl::DecodedMode);
    return result.toString();
}

} // namespace

ExportReport exportQml(const format::Scene &scene, const QUrl &sceneUrl, const QString &path,
                       const format::ComponentScenes &drafts)
{
    const QFileInfo file(path);
    if (file.suffix() != u"qml" || file.baseName().isEmpty())
        return {.error = path + ": the name must end in .qml"};
    if (moduleHasType(file.baseName())) {
        return {.error = QStringLiteral("%1: Qt Quick or Pirouette has a type named %2, which would hide this file. "
                                        "Choose another name, such as %3")
                             .arg(path, file.baseName(), suggestedQmlName(file.baseName()))};
    }
    if (const QString cause = format::checkScene(scene); !cause.isEmpty())
        return {.error = cause};
    const format::ComponentReading components = format::readComponents(scene, sceneUrl, drafts);
    if (!components.error.isEmpty())
        return {.error = components.error};
    if (const QString error = format::makeFolderFor(path); !error.isEmpty())
        return {.error = error};
    // A picture keeps its name from one export to the next, since the application may list it as a resource.
    // But a scene of the same name shares the folder, and may have the only copy of a pasted picture there.
    const bool shared = file.dir().exists(file.completeBaseName() + ".pirouette");
    PictureFolder copies =
        PictureFolder::beside(path, shared ? PictureFolder::OldFiles::Keep : PictureFolder::OldFiles::Replace);
    format::mapAssets(scene, [&](const QString &asset) {
        copies.reserve(format::filePathOf(format::resolveAsset(asset, sceneUrl)));
        return asset;
    });
    // A preview is for the designer alone.
    const auto withoutPreviews = [](const format::Scene &whole) {
        return format::mapTexts(
            whole, [](const format::Field &field) { return field.suffix == u".qml"; },
            [](const QString &) { return QString(); });
    };
    format::ComponentScenes scenes = components.scenes;
    std::ranges::transform(scenes, scenes.begin(), withoutPreviews);
    const QUrl folder = QUrl::fromLocalFile(copies.parent().absolutePath() + u'/');
    std::function<QString(const QUrl &)> gather;
    ComponentCopies componentCopies(scenes, copies,
                                    [&](const QUrl &asset) { return folder.resolved(QUrl(gather(asset))); });
    gather = [&](const QUrl &asset) {
        return exportedPictureUrl(componentCopies.has(asset) ? componentCopies.copy(asset) : asset, copies);
    };
    const format::Scene gathered = format::mapAssets(
        withoutPreviews(scene), [&](const QString &asset) { return gather(format::resolveAsset(asset, sceneUrl)); });
    QString error = copies.error();
    if (error.isEmpty())
        error = format::replaceFile(path, sceneAsQml(gathered).text.toUtf8());
    if (error.isEmpty())
        return {.warnings = unmetNeeds(scene, sceneUrl, drafts)};
    copies.removeNewFiles();
    return {.error = error};
}

QString suggestedQmlName(const QString &sceneName)
{
    const QString words = format::camelCase(sceneName, format::NameLetters::Ascii);
    const QString stem = words.isEmpty() ? QStringLiteral("my") : words;
    const QString type = stem.left(1).toUpper() + stem.mid(1);
    return type + (type == u"Motion" || type.endsWith(u"Scene") ? "View.qml" : "Scene.qml");
}

} // namespace pirouette::designer
