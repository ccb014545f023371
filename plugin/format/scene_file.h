#pragma once

#include "format/scene.h"

#include <QStringList>
#include <QUrl>

#include <optional>

/// Reading and writing `*.pirouette` files. docs/scene-format.md describes what is in them.
namespace pirouette::format {

/// What is written. Every earlier version is read too.
constexpr int sceneVersion = 2;

/// A file past one of these is refused.
namespace sceneLimits {
constexpr qsizetype bytes = qsizetype{64} * 1024 * 1024;
/// JSON values of any kind, counted before the text is parsed.
constexpr qsizetype values = 5'000'000;
constexpr qsizetype items = 100'000;
/// Items inside one another.
constexpr int nesting = 128;
constexpr qsizetype entriesPerWheel = 100'000;
/// In one `when`.
constexpr qsizetype conditions = 100;
/// The `variables` of one component, or the `properties` of one custom item.
constexpr qsizetype ownValues = 100;
/// Variables, machines, and components and custom items together: each in one file.
constexpr qsizetype liveParts = 10'000;
/// These count every instance of every component, as `items` does.
constexpr qsizetype instances = 10'000;
constexpr qsizetype instanceParts = 1'000'000;
/// Qt gives up on QML that is created from within more than ten other creations, the application's among them.
constexpr int componentNesting = 6;
/// Timelines inside one another, and the tracks that one timeline plays with all those in it.
constexpr qsizetype timelineNesting = 16;
constexpr qsizetype nestedTracks = 100'000;
constexpr qsizetype fonts = 100;
} // namespace sceneLimits

struct SceneReading {
    /// Empty exactly when there is an error.
    std::optional<Scene> scene;
    /// "file: place: cause". The place is a line and column, or a path such as `items[2].color`.
    QString error;
    /// What is allowed but probably not meant, in the same form: unknown fields, unfinished triggers.
    QStringList warnings;
};

/// Reads and checks a file's content. `fileName` is for messages. Parts that have no id are given one.
PIROUETTE_EXPORT SceneReading readScene(const QByteArray &bytes, const QString &fileName);

/// Reads a file, or a resource whose path begins with ":/". Asset paths stay as the file has them.
PIROUETTE_EXPORT SceneReading readSceneFile(const QString &path);

/// Reads a `file:`, `qrc:` or `assets:` URL for playing: asset paths become absolute URLs. Any other URL is an error.
PIROUETTE_EXPORT SceneReading loadScene(const QUrl &url);

/// UTF-8 JSON with defaults left out and keys in a fixed order: equal scenes give equal bytes.
PIROUETTE_EXPORT QByteArray writeScene(const Scene &scene);

/// Why `readScene` would refuse this scene once written ("place: cause"), or empty if it would not.
PIROUETTE_EXPORT QString checkScene(const Scene &scene);

/// Replaces the file in one step, or leaves it as it was and sets `error`. Refuses a scene that fails `checkScene`.
PIROUETTE_EXPORT bool saveSceneFile(const Scene &scene, const QString &path, QString *error);

} // namespace pirouette::format
