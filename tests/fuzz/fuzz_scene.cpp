#include "format/scene_file.h"
#include "fuzz_support.h"

using namespace pirouette;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString name = QStringLiteral("fuzz.pirouette");
    const format::SceneReading first = format::readScene(fuzz::inputBytes(data, size), name);
    require(first.scene.has_value() == first.error.isEmpty(), "there is a scene or an error");
    if (!first.scene) {
        require(first.error.startsWith(name), "an error names the file");
        return 0;
    }

    require(format::checkScene(*first.scene).isEmpty(), "a scene that was read can be saved");
    const QByteArray written = format::writeScene(*first.scene);
    const format::SceneReading second = format::readScene(written, name);
    require(second.scene.has_value(), "a written scene can be read");
    require(*second.scene == *first.scene, "reading a written scene gives the same scene");
    require(format::writeScene(*second.scene) == written, "saving again gives the same bytes");
    return 0;
}
