#pragma once

#include <memory>

namespace pirouette {

/// Fields that most objects leave at their defaults. They cost one pointer until one of them is edited.
template <typename Fields>
class Sparse
{
public:
    const Fields &operator*() const { return m_own ? *m_own : defaults(); }
    const Fields *operator->() const { return &**this; }

    bool isEdited() const { return m_own != nullptr; }

    Fields &edit()
    {
        if (!m_own)
            m_own = std::make_unique<Fields>();
        return *m_own;
    }

private:
    static const Fields &defaults()
    {
        static const Fields shared{};
        return shared;
    }

    std::unique_ptr<Fields> m_own;
};

} // namespace pirouette
