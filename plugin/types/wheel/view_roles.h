#pragma once

#include <functional>

class QAbstractItemModel;

namespace pirouette {

/// Calls `endReset` for a model that has gained roles during a reset, so that the delegates of its views see them.
void resetWithNewRoles(QAbstractItemModel &model, const std::function<void()> &endReset);

} // namespace pirouette
