#include "types/path_property.h"

#include "engine/properties/naming.h"
#include "format/path_shape.h"
#include "types/bad_input.h"

#include <private/qquickpath_p.h>

namespace pirouette {

bool PathProperty::assign(const QObject *owner, const QJSValue &value, const std::function<void()> &changed)
{
    const auto *object = qobject_cast<QQuickPath *>(value.toQObject());
    if (!object && !value.isString() && !value.isNull() && !value.isUndefined()) {
        return refuse(owner, "path", describeScript(value),
                      QStringLiteral("a Path, or SVG path text such as \"M 0 0 Q 50 -50 100 0\""));
    }
    QPainterPath shape = object ? object->path() : QPainterPath();
    const bool isText = value.isString() && !value.toString().isEmpty();
    if (isText) {
        QString error;
        const auto read = format::shapeOfPath(value.toString(), &error);
        if (!read) {
            warn(owner, error);
            return false;
        }
        shape = *read;
    }
    QObject::disconnect(m_changes);
    if (object && changed)
        m_changes = QObject::connect(object, &QQuickPath::changed, owner, changed);
    m_source = value;
    m_shape = shape;
    m_trail = object || isText ? format::trailOf(shape) : nullptr;
    return true;
}

const std::shared_ptr<const Trail> &PathProperty::trail() const
{
    const auto *object = qobject_cast<QQuickPath *>(m_source.toQObject());
    if (object && object->path() != m_shape) {
        m_shape = object->path();
        m_trail = format::trailOf(m_shape);
    }
    return m_trail;
}

} // namespace pirouette
