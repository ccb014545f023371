#include "format/scene_file.h"

#include "format/file_writing.h"
#include "format/json_scan.h"
#include "format/scene_assets.h"
#include "format/scene_links.h"
#include "format/scene_reader.h"
#include "format/text_decoding.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace pirouette::format {

namespace {

SceneReading refusedScene(const QString &fileName, const QString &cause)
{
    return {.error = fileName.isEmpty() ? cause : fileName + ": " + cause};
}

QString sceneTooLarge()
{
    return QStringLiteral("a scene file may be at most %1 MB").arg(sceneLimits::bytes >> 20);
}

QString describeSyntaxError(const QByteArray &json, const QJsonParseError &error)
{
    // Qt reports an unfinished file anywhere near its end, and anything else just after the character at fault.
    const qsizetype offset = std::clamp<qsizetype>(error.offset, 0, json.size());
    const QString before = QString::fromUtf8(json.first(offset));
    const qsizetype lineStart = std::max(before.lastIndexOf(u'\n'), before.lastIndexOf(u'\r')) + 1;
    const QString after = QString::fromUtf8(json.mid(offset, 20)).section(u'\n', 0, 0);
    const QString excerpt = (before.mid(lineStart).right(30) + after).simplified();
    QString cause = error.errorString();
    if (json.sliced(offset).trimmed().isEmpty() && !json.trimmed().endsWith('}'))
        cause = QStringLiteral("the file ends too early");
    else if (error.error == QJsonParseError::MissingObject)
        cause = QStringLiteral("a comma with nothing after it");
    else if (error.error == QJsonParseError::UnterminatedObject)
        cause = QStringLiteral("expected a comma, a name in straight double quotes, or }");
    else if (error.error == QJsonParseError::UnterminatedArray || error.error == QJsonParseError::MissingValueSeparator)
        cause = QStringLiteral("expected a comma or ]");
    return QStringLiteral("line %1, column %2: not valid JSON: %3%4")
        .arg(lineAt(before, before.size()))
        .arg(std::max<qsizetype>(before.size() - lineStart, 1))
        .arg(cause, excerpt.isEmpty() ? excerpt : ", near `" + excerpt + u'`');
}

} // namespace

SceneReading readScene(const QByteArray &bytes, const QString &fileName)
{
    if (bytes.size() > sceneLimits::bytes)
        return refusedScene(fileName, sceneTooLarge());
    QString cause;
    const std::optional<QString> text = decodeUnicode(bytes, &cause);
    if (!text)
        return refusedScene(fileName, cause);
    const QByteArray json = withEscapedMarks(text->toUtf8());
    if (json.trimmed().isEmpty())
        return refusedScene(fileName, QStringLiteral("the file is empty"));
    if (countJsonValues(json) > sceneLimits::values)
        return refusedScene(fileName,
                            QStringLiteral("a scene file may hold at most %1 values").arg(sceneLimits::values));
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(json, &syntax);
    if (syntax.error != QJsonParseError::NoError)
        return refusedScene(fileName, describeSyntaxError(json, syntax));
    if (!document.isObject())
        return refusedScene(fileName, QStringLiteral("line 1, column 1: a scene is an object in { }, not a list"));
    if (const std::optional<RepeatedField> field = findRepeatedField(json)) {
        const QString before = QString::fromUtf8(json.first(field->offset));
        return refusedScene(fileName,
                            QStringLiteral("line %1: the field %2 comes twice in one object: keep only one")
                                .arg(QString::number(lineAt(before, before.size())), shownValue(field->name)));
    }

    SceneReport report;
    Scene scene = readSceneParts(document.object(), report);
    linkScene(scene, report);
    if (report.failed())
        return refusedScene(fileName, report.error);
    for (QString &warning : report.warnings)
        warning = refusedScene(fileName, warning).error;
    return {.scene = std::move(scene), .warnings = report.warnings};
}

SceneReading readSceneFile(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return refusedScene(path, QStringLiteral("this is a folder, not a scene file"));
    if (info.size() > sceneLimits::bytes)
        return refusedScene(path, sceneTooLarge());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refusedScene(path, QStringLiteral("cannot be opened: ") +
                                      (info.exists() ? file.errorString() : QStringLiteral("there is no such file")));
    // A pipe has no size.
    const QByteArray bytes = info.size() > 0 ? file.readAll() : file.read(sceneLimits::bytes + 1);
    if (file.error() != QFile::NoError)
        return refusedScene(path, QStringLiteral("cannot be read: ") + file.errorString());
    return readScene(bytes, path);
}

SceneReading loadScene(const QUrl &url)
{
    const QString path = filePathOf(url);
    if (path.isEmpty())
        return refusedScene(
            url.toDisplayString(),
            QStringLiteral("a scene must be a local file, one on a network share, or a qrc: or assets: resource"));
    SceneReading reading = readSceneFile(path);
    if (reading.scene)
        reading.scene = mapAssets(std::move(*reading.scene), assetResolver(url));
    return reading;
}

QString checkScene(const Scene &scene)
{
    return readScene(writeScene(scene), {}).error;
}

bool saveSceneFile(const Scene &scene, const QString &path, QString *error)
{
    const QByteArray bytes = writeScene(scene);
    const QString cause = readScene(bytes, {}).error;
    const QString failure = cause.isEmpty() ? replaceFile(path, bytes) : path + ": not saved: " + cause;
    if (error)
        *error = failure;
    return failure.isEmpty();
}

} // namespace pirouette::format
