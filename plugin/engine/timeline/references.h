#pragma once

#include "format/timeline.h"

#include <QPointer>
#include <QSet>

namespace pirouette {

/// A value from QML in a form that can be kept: an object becomes a QPointer<QObject>, and `null` an empty one.
QVariant guarded(const QVariant &value);
QVariantMap guarded(const QVariantMap &values);
/// The way back, for handing to QML.
QVariant unguarded(const QVariant &value);

bool isObject(const QVariant &guardedValue);
QObject *objectOf(const QVariant &guardedValue);

/// Gives keys their meaning for one run.
class References
{
public:
    /// With `arePartial`, any key may be left to its stand-in; otherwise only all of them, as in a preview.
    References(QVariantMap guardedValues, bool arePartial)
        : m_values(std::move(guardedValues)), m_arePartial(arePartial)
    {
    }

    /// The key's value if there is one, else the stand-in. Invalid means the rest pose.
    QVariant resolve(const format::Operand &operand);
    /// The keys that `resolve` missed, but for those that may be left to their stand-ins.
    const QStringList &missing() const { return m_missing; }

private:
    QVariantMap m_values;
    QStringList m_missing;
    bool m_arePartial;
};

} // namespace pirouette
