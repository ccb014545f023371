// Compiled into whatever links Pirouette::Pirouette. An application calls nothing in the library, so without this
// reference the linker would drop it, and `import Pirouette` would fail.

void qml_register_types_Pirouette();

namespace {

[[maybe_unused]] const bool pirouetteIsLinked = []() noexcept {
    void (*volatile registration)() = &qml_register_types_Pirouette;
    return registration != nullptr;
}();

} // namespace
