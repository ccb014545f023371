#include "core/life.h"

#include <utility>

namespace pirouette {

// Not inline, where GCC takes the stored address for a dangling one.
Life::Watch::Watch(Life &life) : m_life(&life), m_outer(std::exchange(life.m_innermost, this)) {}

} // namespace pirouette
