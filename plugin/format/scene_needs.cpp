#include "format/scene_needs.h"

#include "format/pictures.h"
#include "format/scene_assets.h"
#include "format/scene_report.h"

#include <QFontDatabase>

namespace pirouette::format {

QStringList faultyPictures(const Scene &scene, const QUrl &sceneUrl)
{
    QStringList paths;
    mapAssets(scene, [&](const QString &path) {
        paths.append(path);
        return path;
    });
    paths.removeDuplicates();
    QStringList warnings;
    for (const QString &path : std::as_const(paths)) {
        if (const QString fault = checkPicture(filePathOf(resolveAsset(path, sceneUrl))); !fault.isEmpty())
            warnings.append("the image " + QString::fromUtf8(jsonText(path)) + u' ' + fault);
    }
    return warnings;
}

QStringList missingFonts(const Scene &scene)
{
    static const QStringList generic{"", "serif", "sans-serif", "sans serif", "monospace", "cursive", "fantasy"};
    const QString property = QStringLiteral("fontFamily");
    QStringList families;
    for (const Item &item : scene.items)
        families.append(item.properties.value(property).toString());
    for (const Timeline &timeline : scene.timelines) {
        for (const Track &track : timeline.tracks) {
            for (const Key &key : track.property == property ? track.keys : QList<Key>())
                families.append(key.value.value.toString());
        }
    }
    families.removeDuplicates();
    QStringList warnings;
    for (const QString &family : std::as_const(families)) {
        if (!generic.contains(family, Qt::CaseInsensitive) && QFontDatabase::styles(family).isEmpty())
            warnings.append("the font " + shownValue(family) + " is not installed, so another one shows");
    }
    return warnings;
}

QStringList unmetNeeds(const Scene &scene, const QUrl &sceneUrl)
{
    return faultyPictures(scene, sceneUrl) + missingFonts(scene);
}

} // namespace pirouette::format
