#pragma once

#include "core/sound/mixer.h"

#include <QUrl>

#include <functional>

class QObject;

namespace pirouette {

struct Sound {
    /// Null if there is an error. Holding it keeps the file in the cache.
    std::shared_ptr<const sound::Samples> samples;
    /// Words that follow the file's name: "cannot be found".
    QString error;

    /// In milliseconds; 0 if there is an error.
    double duration() const { return samples ? samples->duration() : 0; }
};

/// Decodes a whole file now, unless it is in use already and has not changed. A path is one that QFile opens, and a URL
/// is a `file:` or a `qrc:` one. Safe on any thread.
PIROUETTE_EXPORT Sound readSound(const QString &path);
PIROUETTE_EXPORT Sound readSound(const QUrl &url);

/// A sound that another thread decodes, from the moment that this is made. Copies share it, and so do all sources and
/// `readSound` for the same file.
class PIROUETTE_EXPORT SoundSource
{
public:
    enum class Status : std::uint8_t { Null, Loading, Ready, Error };

    SoundSource() = default;
    /// An empty URL gives a null source.
    explicit SoundSource(const QUrl &url);

    Status status() const;
    /// Empty until it is Ready or an Error.
    Sound sound() const;
    /// The same, but waits for it.
    Sound wait() const;
    /// Calls `action` once from the event loop when it is Ready or an Error, even if it is so already, unless `context`
    /// is destroyed first.
    void whenSettled(QObject *context, std::function<void()> action) const;

    /// For a mixer. Null for a null source.
    std::shared_ptr<const sound::Supply> supply() const;

    bool operator==(const SoundSource &) const = default;

private:
    friend PIROUETTE_EXPORT Sound readSound(const QUrl &url);
    class Decoding;

    std::shared_ptr<Decoding> m_decoding;
};

} // namespace pirouette
