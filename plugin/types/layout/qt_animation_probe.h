#pragma once

namespace pirouette {

/// Whether the caller runs because one of Qt's animations is writing its values. A ScriptAction, a PropertyAction and
/// the handlers of an animation's end do not count.
bool isQtAnimationWriting();

} // namespace pirouette
