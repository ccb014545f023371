#include "scene/scene_needs.h"

#include "engine/sound/sound_source.h"
#include "format/fonts.h"
#include "format/pictures.h"
#include "format/scene_assets.h"
#include "format/scene_report.h"

#include <QFontDatabase>

namespace pirouette {

namespace {

using format::Field;

/// Each value of those fields, once.
QStringList textsIn(const format::Scene &scene, const format::FieldFilter &which)
{
    QStringList texts;
    format::mapTexts(scene, which, [&](const QString &text) { return texts.emplace_back(text); });
    texts.removeDuplicates();
    return texts;
}

/// `faultOf` gives words that follow a file's name, or none.
QStringList faultsIn(const QStringList &paths, const QUrl &sceneUrl, const char *noun,
                     QString (*faultOf)(const QString &))
{
    QStringList warnings;
    for (const QString &path : paths) {
        if (const QString fault = faultOf(format::filePathOf(format::resolveAsset(path, sceneUrl))); !fault.isEmpty())
            warnings.append(QStringLiteral("the %1 %2 %3")
                                .arg(QLatin1String(noun), QString::fromUtf8(format::jsonText(path)), fault));
    }
    return warnings;
}

QStringList ownUnmetNeeds(const format::Scene &scene, const QUrl &url)
{
    QStringList warnings = faultsIn(textsIn(scene, &Field::isPicture), url, "image", format::checkPicture);
    warnings += faultsIn(textsIn(scene, &Field::isSound), url, "sound",
                         [](const QString &path) { return readSound(path).error; });
    warnings += loadFonts(scene, url);
    return warnings + missingFonts(scene);
}

} // namespace

QStringList loadFonts(const format::Scene &scene, const QUrl &sceneUrl)
{
    return faultsIn(scene.fonts, sceneUrl, "font file",
                    [](const QString &path) { return format::loadFont(path).error; });
}

QStringList missingFonts(const format::Scene &scene)
{
    static const QStringList generic{"serif", "sans-serif", "sans serif", "monospace", "cursive", "fantasy"};
    QStringList warnings;
    for (const QString &family : textsIn(scene, [](const Field &field) { return field.type == Field::Type::Font; })) {
        if (!generic.contains(family, Qt::CaseInsensitive) && QFontDatabase::styles(family).isEmpty())
            warnings.append("the font " + format::shownValue(family) + " is not installed, so another one shows");
    }
    return warnings;
}

QStringList unmetNeeds(const format::Scene &scene, const QUrl &sceneUrl, const format::ComponentScenes &drafts)
{
    const format::ComponentReading components = format::readComponents(scene, sceneUrl, drafts);
    const QStringList own = ownUnmetNeeds(scene, sceneUrl);
    QStringList inner;
    for (auto each = components.scenes.begin(); each != components.scenes.end(); ++each) {
        for (const QString &warning : ownUnmetNeeds(*each, each.key()))
            inner.append("the component " + format::shownValue(each.key().fileName()) + ": " + warning);
    }
    inner.sort();
    return own + components.warnings + inner;
}

} // namespace pirouette
