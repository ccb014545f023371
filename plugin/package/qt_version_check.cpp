// The library's own check, which runs as it is loaded. It serves applications that link it, and so load no plugin.

#include "core/export.h"
#include "package/qt_version.h"

/// pirouette_link.cpp refers to it, so that a static link keeps this file.
PIROUETTE_EXPORT bool pirouetteAcceptsQt()
{
    static const bool accepted = [] {
        if (!pirouette::runsOnItsOwnQt())
            pirouette::refuseImports(pirouette::wrongQtAdvice());
        return pirouette::runsOnItsOwnQt();
    }();
    return accepted;
}

namespace {

[[maybe_unused]] const bool qtIsChecked = []() noexcept { return pirouetteAcceptsQt(); }();

} // namespace
