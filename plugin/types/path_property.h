#pragma once

#include "core/trail.h"

#include <QJSValue>
#include <QObject>
#include <QPainterPath>

#include <functional>
#include <memory>

namespace pirouette {

/// What a property called `path` holds: SVG path text, or a Path. There is none until one is assigned, and after
/// `undefined`, `null` or empty text.
class PathProperty
{
public:
    /// On bad input it warns at `owner`, keeps the old path and returns false. A Path that changes calls `changed`.
    bool assign(const QObject *owner, const QJSValue &value, const std::function<void()> &changed = {});

    /// What was assigned.
    QJSValue source() const { return m_source; }
    /// Of a Path, its present shape, or its last if it is destroyed. Null if there is no path.
    const std::shared_ptr<const Trail> &trail() const;

private:
    QJSValue m_source;
    QMetaObject::Connection m_changes;
    mutable QPainterPath m_shape;
    mutable std::shared_ptr<const Trail> m_trail;
};

} // namespace pirouette
