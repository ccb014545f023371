// Compiled into whatever links Pirouette::Audio, so that the linker keeps a library which the application never calls.

void qml_register_types_Pirouette_Audio();
bool pirouetteHasSound();

namespace {

[[maybe_unused]] const bool pirouetteAudioIsLinked = []() noexcept {
    void (*volatile registration)() = &qml_register_types_Pirouette_Audio;
    bool (*volatile module)() = &pirouetteHasSound;
    return registration != nullptr && module != nullptr;
}();

} // namespace
