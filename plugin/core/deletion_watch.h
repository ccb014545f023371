#pragma once

#include "core/export.h"

namespace pirouette {

/// True until a handler destroys the object that is watched. Unlike a QPointer, it allocates nothing. Only for local
/// variables, as watches must end in the reverse of their order.
class PIROUETTE_EXPORT DeletionWatch
{
public:
    /// The member that an object needs in order to be watched.
    class List
    {
    public:
        List() = default;
        ~List()
        {
            for (DeletionWatch *watch = m_innermost; watch; watch = watch->m_outer)
                watch->m_list = nullptr;
        }
        List(const List &) = delete;
        List &operator=(const List &) = delete;

    private:
        friend class DeletionWatch;

        DeletionWatch *m_innermost = nullptr;
    };

    explicit DeletionWatch(List &list);
    ~DeletionWatch()
    {
        if (m_list)
            m_list->m_innermost = m_outer;
    }
    DeletionWatch(const DeletionWatch &) = delete;
    DeletionWatch &operator=(const DeletionWatch &) = delete;

    operator bool() const { return m_list != nullptr; }

private:
    List *m_list;
    DeletionWatch *m_outer;
};

} // namespace pirouette
