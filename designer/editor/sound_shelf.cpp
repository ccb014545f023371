#include "editor/sound_shelf.h"

#include "document/asset_relocation.h"
#include "document/document.h"
#include "format/asset_paths.h"

#include <QGuiApplication>

namespace pirouette::designer {

SoundShelf::SoundShelf(const Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    // The user may have been away to edit or fetch a file. One that is the same is not decoded again.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this] {
        const auto held = std::exchange(m_sources, {});
        for (const QUrl &url : held.keys())
            soundOf(url.toString());
    });
    connect(&document, &Document::sceneChanged, this, [this](bool replaced) {
        if (replaced)
            m_sources.clear();
    });
}

Sound SoundShelf::soundOf(const QString &path)
{
    const QUrl url = format::resolveAsset(path, m_document.baseUrl());
    if (!url.isEmpty() && !m_sources.contains(url))
        m_sources.insert(url, SoundSource(url))->whenSettled(this, [this] { emit changed(); });
    return m_sources.value(url).sound();
}

QString SoundShelf::admit(const QUrl &url, QString *error)
{
    const QString path = assetPathIn(m_document, url);
    const SoundSource source = path.isEmpty() ? SoundSource() : SoundSource(url);
    const QString fault = path.isEmpty() ? tr("is not on this computer") : source.wait().error;
    if (!fault.isEmpty()) {
        *error = tr("The sound %1 %2.").arg(url.fileName(), fault);
        return {};
    }
    m_sources.insert(format::resolveAsset(path, m_document.baseUrl()), source);
    return path;
}

} // namespace pirouette::designer
