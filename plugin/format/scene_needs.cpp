#include "format/scene_needs.h"

#include "format/pictures.h"
#include "format/scene_assets.h"
#include "format/scene_report.h"

#include <QFontDatabase>

namespace pirouette::format {

QStringList faultyPictures(const Scene &scene, const QUrl &sceneUrl)
{
    QStringList paths;
    mapAssetsEndingIn({}, scene, [&](const QString &path) {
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
    static const QStringList generic{"serif", "sans-serif", "sans serif", "monospace", "cursive", "fantasy"};
    QStringList families;
    mapTexts(scene, Field::Type::Font, [&](const QString &family) {
        families.append(family);
        return family;
    });
    families.removeDuplicates();
    QStringList warnings;
    for (const QString &family : std::as_const(families)) {
        if (!generic.contains(family, Qt::CaseInsensitive) && QFontDatabase::styles(family).isEmpty())
            warnings.append("the font " + shownValue(family) + " is not installed, so another one shows");
    }
    return warnings;
}

QStringList unmetNeeds(const Scene &scene, const QUrl &sceneUrl, const ComponentScenes &drafts)
{
    const ComponentReading components = readComponents(scene, sceneUrl, drafts);
    QStringList inner;
    for (auto each = components.scenes.begin(); each != components.scenes.end(); ++each) {
        for (const QString &warning : faultyPictures(*each, each.key()) + missingFonts(*each))
            inner.append("the component " + shownValue(each.key().fileName()) + ": " + warning);
    }
    inner.sort();
    return faultyPictures(scene, sceneUrl) + missingFonts(scene) + components.warnings + inner;
}

} // namespace pirouette::format
