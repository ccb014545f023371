#include "audio/sound_decoder.h"

#include <QFile>

#include <sndfile.h>

#include <memory>
#include <mutex>

namespace pirouette {

namespace {

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE *)>;

QFile &fileOf(void *data)
{
    return *static_cast<QFile *>(data);
}

/// Through QFile, so that resources can be read.
SoundFile openSound(QFile &file, SF_INFO &info, int *error)
{
    SF_VIRTUAL_IO io{
        .get_filelen = [](void *data) -> sf_count_t { return fileOf(data).size(); },
        .seek = [](sf_count_t offset, int whence, void *data) -> sf_count_t {
            // Given the end, the MP3 decoder guesses the length from the first frame, and the sound stops there.
            const sf_count_t base = whence == SEEK_CUR ? fileOf(data).pos() : 0;
            const bool possible = whence != SEEK_END && offset >= -base && offset <= SF_COUNT_MAX - base;
            return possible && fileOf(data).seek(base + offset) ? base + offset : -1;
        },
        .read = [](void *to, sf_count_t count, void *data) -> sf_count_t {
            return std::max<qint64>(fileOf(data).read(static_cast<char *>(to), count), 0);
        },
        .tell = [](void *data) -> sf_count_t { return fileOf(data).pos(); },
    };
    // libsndfile keeps the outcome of opening in globals.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    SoundFile opened(sf_open_virtual(&io, SFM_READ, &info, &file), &sf_close);
    *error = sf_error(opened.get());
    return opened;
}

bool isKnownFormat(const SF_INFO &info)
{
    const int kind = info.format & SF_FORMAT_TYPEMASK;
    return kind == SF_FORMAT_WAV || kind == SF_FORMAT_WAVEX || kind == SF_FORMAT_OGG || kind == SF_FORMAT_FLAC ||
           kind == SF_FORMAT_MPEG;
}

bool isOgg(const SF_INFO &info)
{
    return (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
}

/// libsndfile takes a WAV that is cut off for a shorter one. One that was written to a pipe claims 2 GB or more.
bool lacksItsData(SNDFILE *opened, qint64 fileSize)
{
    SF_CHUNK_INFO chunk{.id = "data", .id_size = 4};
    SF_CHUNK_ITERATOR *found = sf_get_chunk_iterator(opened, &chunk);
    return found && sf_get_chunk_size(found, &chunk) == SF_ERR_NO_ERROR && chunk.datalen > fileSize &&
           chunk.datalen < 0x7f00'0000;
}

QString lengthRefusal(int rate)
{
    if (rate <= fullLengthSoundRate)
        return QStringLiteral("is too long: a sound may last %1 minutes").arg(longestSoundMinutes);
    return QStringLiteral("is too long: at %1 Hz, a sound may last %2 seconds")
        .arg(rate)
        .arg(longestSoundMinutes * 60 * fullLengthSoundRate / rate);
}

} // namespace

std::optional<sound::Samples> decodeSound(const QString &path, QString *error)
{
    const auto refuse = [error](const QString &cause) {
        *error = cause;
        return std::nullopt;
    };
    const QString damaged = QStringLiteral("is damaged or cut off");

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse("cannot be read: " + file.errorString().toLower());
    if (file.size() == 0)
        return refuse(QStringLiteral("is empty"));
    if (file.size() > qint64{largestSoundMegabytes} << 20)
        return refuse(QStringLiteral("is too large: a sound file may have %1 MB").arg(largestSoundMegabytes));

    SF_INFO info{};
    int cause = 0;
    const SoundFile opened = openSound(file, info, &cause);
    if (opened ? !isKnownFormat(info) : cause == SF_ERR_UNRECOGNISED_FORMAT)
        return refuse(QStringLiteral("is not a WAV, Ogg, FLAC or MP3 sound"));
    if (!opened)
        return refuse(damaged + ", or is in an encoding that cannot be read");
    if (info.channels > sound::mostChannels)
        return refuse(
            QStringLiteral("has %1 channels: a sound may have %2").arg(info.channels).arg(sound::mostChannels));
    if (info.samplerate < lowestSoundRate || info.samplerate > highestSoundRate) {
        return refuse(QStringLiteral("has a rate of %1 Hz: it must be from %2 to %3")
                          .arg(info.samplerate)
                          .arg(lowestSoundRate)
                          .arg(highestSoundRate));
    }

    // An Ogg file has its length in its last page. FLAC and MP3 files need not state one.
    const bool hasLength = info.frames != SF_COUNT_MAX;
    const sf_count_t mostFrames = sf_count_t{longestSoundMinutes} * 60 * std::min(info.samplerate, fullLengthSoundRate);
    if (hasLength && info.frames > mostFrames)
        return refuse(lengthRefusal(info.samplerate));
    if (isOgg(info) ? !hasLength : lacksItsData(opened.get(), file.size()))
        return refuse(damaged);

    constexpr sf_count_t blockFrames = 4096;
    const int keptChannels = std::min(info.channels, 2);
    std::vector<float> block(blockFrames * info.channels);
    std::vector<std::int16_t> kept;
    kept.reserve(hasLength ? std::max<sf_count_t>(info.frames, 0) * keptChannels : 0);
    sf_count_t frames = 0;
    while (const sf_count_t count = sf_readf_float(opened.get(), block.data(), blockFrames)) {
        if (count < 0 || sf_error(opened.get()) != SF_ERR_NO_ERROR)
            return refuse(damaged);
        frames += count;
        if (frames > mostFrames)
            return refuse(lengthRefusal(info.samplerate));
        sound::appendFrames(kept, std::span(block).first(count * info.channels), info.channels,
                            isOgg(info) ? sound::ChannelOrder::Vorbis : sound::ChannelOrder::Wave);
    }
    if (hasLength && frames < info.frames)
        return refuse(damaged);
    if (frames == 0)
        return refuse(QStringLiteral("has no samples"));
    kept.shrink_to_fit();
    return sound::Samples(std::move(kept), keptChannels, info.samplerate);
}

} // namespace pirouette
