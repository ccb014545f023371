#pragma once

#include "core/export.h"

namespace pirouette {

/// A member by which a function can tell that a handler has destroyed its object. Unlike a QPointer, it allocates
/// nothing and counts no references.
class Life
{
public:
    /// True while the object lives. Only for local variables, as watches must end in the reverse of their order.
    class PIROUETTE_EXPORT Watch
    {
    public:
        explicit Watch(Life &life);
        ~Watch()
        {
            if (m_life)
                m_life->m_innermost = m_outer;
        }
        Watch(const Watch &) = delete;
        Watch &operator=(const Watch &) = delete;

        operator bool() const { return m_life != nullptr; }

    private:
        friend class Life;

        Life *m_life;
        Watch *m_outer;
    };

    Life() = default;
    ~Life()
    {
        for (Watch *watch = m_innermost; watch; watch = watch->m_outer)
            watch->m_life = nullptr;
    }
    Life(const Life &) = delete;
    Life &operator=(const Life &) = delete;

private:
    Watch *m_innermost = nullptr;
};

} // namespace pirouette
