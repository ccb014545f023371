#include "export/qml_export.h"

#include "export/qml_names.h"
#include "export/qml_source.h"
#include "format/file_writing.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"
#include "format/scene_needs.h"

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

/// The error, or empty.
QString replaceFileWith(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    return format::replaceFile(path, bytes);
}

/// Gives each image a URL that works from the QML file, copying it if that is needed.
class ImageGatherer
{
public:
    ImageGatherer(QUrl sceneUrl, const QFileInfo &qmlFile)
        : m_sceneUrl(std::move(sceneUrl)),
          m_folder(qmlFile.absoluteDir()),
          m_copies(qmlFile.completeBaseName() + "-images/")
    {
    }

    QString urlFor(const QString &path)
    {
        const QUrl url = format::resolveAsset(path, m_sceneUrl);
        const QString file = format::filePathOf(url);
        // A resource that is not here is the application's own.
        if (!url.isLocalFile() && !QFileInfo(file).isFile())
            return url.toString();
        QString &relative = m_paths[file];
        if (relative.isEmpty()) {
            relative = m_folder.relativeFilePath(file);
            const bool inFolder = url.isLocalFile() && !relative.startsWith(u"../") && QDir::isRelativePath(relative);
            if (!inFolder && QFileInfo(file).isFile())
                relative = copy(file);
        }
        QUrl result;
        result.setPath(relative.contains(u':') ? "./" + relative : relative, QUrl::DecodedMode);
        return result.toString();
    }

    QString error;

private:
    QString copy(const QString &file)
    {
        const QFileInfo info(file);
        QString name = info.fileName();
        // Some file systems ignore letter case.
        for (int number = 2; m_names.contains(name.toLower()); ++number)
            name = info.completeBaseName() + u'-' + QString::number(number) + u'.' + info.suffix();
        m_names.insert(name.toLower());
        QFile source(file);
        if (error.isEmpty()) {
            error = source.open(QIODevice::ReadOnly)
                        ? replaceFileWith(m_folder.filePath(m_copies + name), source.readAll())
                        : file + ": cannot be read: " + source.errorString();
        }
        return m_copies + name;
    }

    QUrl m_sceneUrl;
    QDir m_folder;
    QString m_copies;
    QHash<QString, QString> m_paths;
    QSet<QString> m_names;
};

} // namespace

ExportReport exportQml(const format::Scene &scene, const QUrl &sceneUrl, const QString &path)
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
    ImageGatherer images(sceneUrl, file);
    const format::Scene gathered = format::mapAssets(scene, [&](const QString &asset) { return images.urlFor(asset); });
    if (!images.error.isEmpty())
        return {.error = images.error};
    return {replaceFileWith(path, sceneAsQml(gathered).text.toUtf8()), format::unmetNeeds(scene, sceneUrl)};
}

QString suggestedQmlName(const QString &sceneName)
{
    const QString stem = camelCase(sceneName).isEmpty() ? QStringLiteral("my") : camelCase(sceneName);
    const QString type = stem.left(1).toUpper() + stem.mid(1);
    return type + (type == u"Motion" || type.endsWith(u"Scene") ? "View.qml" : "Scene.qml");
}

} // namespace pirouette::designer
