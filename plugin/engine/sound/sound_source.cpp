#include "engine/sound/sound_source.h"

#include "engine/sound/sound_module.h"
#include "format/asset_paths.h"
#include "format/pictures.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

#include <mutex>

namespace pirouette {

namespace {

/// Not Qt's global pool, as the GUI thread waits for that one when it scales a picture.
QThreadPool &decodingPool()
{
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    return *pool;
}

} // namespace

/// One version of one file.
class SoundSource::Decoding : public sound::Supply
{
public:
    static std::shared_ptr<Decoding> of(const QUrl &url)
    {
        const QString path = format::filePathOf(url);
        const QFileInfo file(path);
        if (path.isEmpty() && !url.isEmpty())
            return failed(QStringLiteral("cannot be read: a sound must be a local file or a resource"));
        if (!file.isFile())
            return failed(QStringLiteral("cannot be found"));
        if (!loadSoundModule())
            return failed(QStringLiteral("cannot be read: sound needs Pirouette.Audio, which is not installed"));

        static std::mutex mutex;
        static QHash<QString, std::weak_ptr<Decoding>> inUse;
        const QString key = format::pictureVersion(path) + u' ' + file.absoluteFilePath();
        const std::scoped_lock lock(mutex);
        std::shared_ptr<Decoding> decoding = inUse.value(key).lock();
        if (!decoding) {
            inUse.removeIf([](const auto &entry) { return entry.value().expired(); });
            decoding = std::make_shared<Decoding>(
                [path, decode = soundModule()->decode](QString *error) { return decode(path, error); });
            inUse.insert(key, decoding);
        }
        return decoding;
    }

    using Work = std::function<std::optional<sound::Samples>(QString *error)>;

    explicit Decoding(Work work) : m_work(std::move(work)) { m_promise.start(); }

    /// Whoever comes first does the work, and the others wait for it.
    void settle()
    {
        std::call_once(m_once, [this] {
            samples = m_work(&error);
            isSettled = true;
            m_promise.finish();
        });
    }

    QFuture<void> future() const { return m_promise.future(); }

    QString error;
    std::atomic<bool> isQueued = false;

private:
    static std::shared_ptr<Decoding> failed(const QString &cause)
    {
        auto decoding = std::make_shared<Decoding>([cause](QString *error) {
            *error = cause;
            return std::nullopt;
        });
        decoding->settle();
        return decoding;
    }

    Work m_work;
    std::once_flag m_once;
    QPromise<void> m_promise;
};

Sound readSound(const QString &path)
{
    return readSound(path.isEmpty() ? QUrl() : format::urlOfFile(path));
}

Sound readSound(const QUrl &url)
{
    SoundSource source;
    source.m_decoding = SoundSource::Decoding::of(url);
    return source.wait();
}

SoundSource::SoundSource(const QUrl &url) : m_decoding(url.isEmpty() ? nullptr : Decoding::of(url))
{
    if (status() != Status::Loading || m_decoding->isQueued.exchange(true))
        return;
    decodingPool().start([weak = std::weak_ptr(m_decoding)] {
        if (const auto wanted = weak.lock())
            wanted->settle();
    });
}

SoundSource::Status SoundSource::status() const
{
    if (!m_decoding)
        return Status::Null;
    if (!m_decoding->isSettled)
        return Status::Loading;
    return m_decoding->samples ? Status::Ready : Status::Error;
}

Sound SoundSource::sound() const
{
    if (!m_decoding || !m_decoding->isSettled)
        return {};
    if (!m_decoding->samples)
        return {nullptr, m_decoding->error};
    return {{m_decoding, &*m_decoding->samples}};
}

Sound SoundSource::wait() const
{
    if (m_decoding)
        m_decoding->settle();
    return sound();
}

void SoundSource::whenSettled(QObject *context, std::function<void()> action) const
{
    if (!m_decoding)
        return;
    auto *watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, action = std::move(action)] {
        // The action may destroy the context, and the watcher is still in its event.
        watcher->setParent(nullptr);
        watcher->deleteLater();
        if (!watcher->isCanceled())
            action();
    });
    watcher->setFuture(m_decoding->future());
}

std::shared_ptr<const sound::Supply> SoundSource::supply() const
{
    return m_decoding;
}

} // namespace pirouette
