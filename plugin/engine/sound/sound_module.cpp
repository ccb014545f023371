#include "engine/sound/sound_module.h"

#include <QDir>
#include <QLibrary>
#include <QVersionNumber>

#include <atomic>

#ifdef Q_OS_UNIX
#include <dlfcn.h>
#endif

namespace pirouette {

namespace {

std::atomic<const SoundModule *> presentSoundModule = nullptr;

bool loadAudioLibrary()
{
#ifdef PIROUETTE_STATIC
    return false;
#else
    QString name = QStringLiteral("PirouetteAudio");
#ifdef Q_OS_UNIX
    Dl_info self{};
    dladdr(&presentSoundModule, &self);
    name = QFileInfo(QFile::decodeName(self.dli_fname)).absoluteDir().filePath("lib" + name);
#endif
    return QLibrary(name, QVersionNumber::fromString(QLatin1String(PIROUETTE_VERSION)).majorVersion()).load();
#endif
}

} // namespace

void setSoundModule(const SoundModule *module)
{
    presentSoundModule = module;
}

const SoundModule *soundModule()
{
    return presentSoundModule;
}

bool loadSoundModule()
{
    [[maybe_unused]] static const bool tried = soundModule() || loadAudioLibrary();
    return soundModule() != nullptr;
}

} // namespace pirouette
