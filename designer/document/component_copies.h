#pragma once

#include "document/picture_folder.h"
#include "format/scene_components.h"

#include <functional>

namespace pirouette::designer {

/// Gives the URL at which an asset will be found: its own, or that of a copy.
using AssetPlacer = std::function<QUrl(const QUrl &asset)>;

/// How a scene in `folder` names the file at `url`.
QString assetPathFrom(const QDir &folder, const QUrl &url);

/// The scene of the file `from`, with the asset paths that it needs in `folder`.
format::Scene movedScene(const format::Scene &scene, const QUrl &from, const QDir &folder, const AssetPlacer &place);

/// Writes copies of components into one folder.
class ComponentCopies
{
public:
    /// `place` is asked for each asset of a copy, other components among them.
    ComponentCopies(format::ComponentScenes scenes, PictureFolder &folder, AssetPlacer place)
        : m_scenes(std::move(scenes)), m_folder(folder), m_place(std::move(place))
    {
    }

    /// Whether it is one of the components.
    bool has(const QUrl &asset) const { return m_scenes.contains(keyOf(asset)); }
    /// Makes the copy, unless it has been made, and returns its URL.
    QUrl copy(const QUrl &asset);
    /// What copy() returned, or empty.
    QUrl copyOf(const QUrl &asset) const { return m_copies.value(keyOf(asset)); }

private:
    static QUrl keyOf(const QUrl &asset) { return format::componentUrl(asset); }

    format::ComponentScenes m_scenes;
    PictureFolder &m_folder;
    AssetPlacer m_place;
    QHash<QUrl, QUrl> m_copies;
};

} // namespace pirouette::designer
