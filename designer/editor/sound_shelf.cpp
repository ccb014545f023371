#include "editor/sound_shelf.h"

#include "document/asset_relocation.h"
#include "document/document.h"
#include "format/scene_assets.h"

#include <QGuiApplication>

namespace pirouette::designer {

namespace {

QString messageFor(const QUrl &url, const QString &fault)
{
    return SoundShelf::tr("The sound %1 %2.").arg(url.fileName(), fault);
}

} // namespace

SoundShelf::SoundShelf(const Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    // The user may have been away to edit or fetch a file. One that is the same is not decoded again.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            fetchAll();
    });
    connect(&document, &Document::sceneChanged, this, [this](bool replaced) {
        if (!replaced)
            return;
        m_sources.clear();
        fetchAll();
    });
}

Sound SoundShelf::soundOf(const QString &path)
{
    const QUrl url = format::resolveAsset(path, m_document.baseUrl());
    if (!url.isEmpty() && !m_sources.contains(url)) {
        QMetaObject::invokeMethod(
            this, [this, url] { m_sources.contains(url) ? void() : fetch(url); }, Qt::QueuedConnection);
    }
    return m_sources.value(url).sound();
}

void SoundShelf::fetch(const QUrl &url)
{
    const QString known = m_sources.value(url).sound().error;
    const SoundSource source = *m_sources.insert(url, SoundSource(url));
    source.whenSettled(this, [this, source, url, known] {
        if (const QString fault = source.sound().error; !fault.isEmpty() && fault != known && m_sources.contains(url))
            emit faultFound(messageFor(url, fault));
        emit changed();
    });
}

void SoundShelf::fetchAll()
{
    QSet<QUrl> urls;
    format::mapTexts(m_document.scene(), &format::Field::isSound, [&](const QString &path) {
        urls.insert(format::resolveAsset(path, m_document.baseUrl()));
        return path;
    });
    for (const QUrl &url : std::as_const(urls))
        fetch(url);
}

QString SoundShelf::admit(const QUrl &url, QString *error)
{
    QString path = assetPathIn(m_document, url);
    const SoundSource source = path.isEmpty() ? SoundSource() : SoundSource(url);
    const QString fault = path.isEmpty() ? tr("is not on this computer") : source.wait().error;
    if (!fault.isEmpty()) {
        *error = messageFor(url, fault);
        return {};
    }
    m_sources.insert(format::resolveAsset(path, m_document.baseUrl()), source);
    return path;
}

} // namespace pirouette::designer
