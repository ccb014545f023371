#include "core/deletion_watch.h"

#include <utility>

namespace pirouette {

// Not inline, where GCC takes the stored address for a dangling one.
DeletionWatch::DeletionWatch(List &list) : m_list(&list), m_outer(std::exchange(list.m_innermost, this)) {}

} // namespace pirouette
