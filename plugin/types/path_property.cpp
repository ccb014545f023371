#include "types/path_property.h"

#include "engine/properties/naming.h"
#include "format/path_text.h"
#include "types/bad_input.h"

#include <QTransform>

#include <private/qquickpath_p.h>

namespace pirouette {
namespace {

std::shared_ptr<const Trail> trailOf(const QPainterPath &shape)
{
    // Qt flattens a curve to within half a unit, so the shape is made this large first.
    constexpr double fineness = 65536;
    const QRectF bounds = shape.controlPointRect();
    const double scale = std::exp2(std::round(std::log2(fineness / std::max({bounds.width(), bounds.height(), 1e-6}))));
    auto trail = std::make_shared<Trail>();
    for (const QPolygonF &polygon : shape.toSubpathPolygons(QTransform::fromScale(scale, scale))) {
        for (qsizetype i = 0; i < polygon.size(); ++i)
            trail->add({polygon[i].x() / scale, polygon[i].y() / scale}, i > 0);
    }
    if (shape.isEmpty())
        trail->add({shape.currentPosition().x(), shape.currentPosition().y()}, false);
    return trail;
}

} // namespace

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
        const auto plain = format::plainPathText(value.toString(), &error);
        if (!plain) {
            warn(owner, error);
            return false;
        }
        QQuickPathSvg svg;
        svg.setPath(*plain);
        svg.addToPath(shape, {});
    }
    QObject::disconnect(m_changes);
    if (object && changed)
        m_changes = QObject::connect(object, &QQuickPath::changed, owner, changed);
    m_source = value;
    m_shape = shape;
    m_trail = object || isText ? trailOf(shape) : nullptr;
    return true;
}

const std::shared_ptr<const Trail> &PathProperty::trail() const
{
    const auto *object = qobject_cast<QQuickPath *>(m_source.toQObject());
    if (object && object->path() != m_shape) {
        m_shape = object->path();
        m_trail = trailOf(m_shape);
    }
    return m_trail;
}

} // namespace pirouette
