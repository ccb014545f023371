#include "panels/inspector/font_list.h"

#include "document/asset_relocation.h"
#include "document/scene_lookup.h"
#include "format/fonts.h"
#include "format/scene_assets.h"
#include "format/scene_file.h"

namespace pirouette::designer {

void FontList::add(const QUrl &url)
{
    const QString path = assetPathIn(document(), url);
    const format::FontReading font = path.isEmpty() ? format::FontReading{.error = tr("is not on this computer")}
                                                    : format::loadFont(format::filePathOf(url));
    if (!font.error.isEmpty())
        return editor()->complain(tr("The font %1 %2.").arg(url.fileName(), font.error));
    if (scene().fonts.size() >= format::sceneLimits::fonts)
        return editor()->complain(tr("A scene may have at most %1 font files.").arg(format::sceneLimits::fonts));
    document().edit(tr("Add font"), [&](format::Scene &scene) {
        if (!scene.fonts.contains(path))
            scene.fonts.append(path);
        for (const QString &id : selection().items)
            format::setPropertyValue(*editById(scene.items, id), "fontFamily", font.families.first());
    });
    editor()->inform(tr("“%1” is now in the list of fonts, and travels with the scene.").arg(font.families.first()));
}

void FontList::remove(const QString &path)
{
    document().edit(tr("Remove font"), [&](format::Scene &scene) { scene.fonts.removeAll(path); });
}

void FontList::follow(const Change &change)
{
    if (!change.touches(Change::SceneValues | Change::Stage))
        return;
    QList<FontRow> rows;
    for (const QString &path : scene().fonts) {
        const format::FontReading font = format::loadFont(path, document().baseUrl());
        rows.append({path, font.families.value(0), font.error});
    }
    m_fonts.show(rows);
}

} // namespace pirouette::designer
