#pragma once

#include "core/curves/easing.h"

#include <QEasingCurve>

#include <memory>

class QObject;

namespace pirouette {

/// An Easing in the form that Qt's own animations take.
///
/// A QEasingCurve can hold a spline of ten segments at most, or a bare function pointer. So a curve that is neither
/// one of Qt's nor a Bézier borrows a function from a fixed pool, and has it while this object or a copy lives. After
/// that the function stays as it is until the whole pool has been used, as Qt may still hold it.
class QtEasing
{
public:
    static constexpr std::size_t poolSize = 256;

    /// If the pool is used up, it warns at `owner` and is linear.
    QtEasing(const Easing &easing, const QObject *owner);

    QEasingCurve curve() const { return m_curve; }

private:
    QEasingCurve m_curve;
    std::shared_ptr<const Easing> m_lease;
};

} // namespace pirouette
