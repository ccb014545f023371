// Compiled into whatever links Pirouette::Pirouette. An application may call nothing in the library, so without these
// references the linker would drop it, and `import Pirouette` would fail.

void qml_register_types_Pirouette();
bool pirouetteAcceptsQt();

namespace {

[[maybe_unused]] const bool pirouetteIsLinked = []() noexcept {
    void (*volatile registration)() = &qml_register_types_Pirouette;
    bool (*volatile check)() = &pirouetteAcceptsQt;
    return registration != nullptr && check != nullptr;
}();

} // namespace
