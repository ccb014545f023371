#include "panels/timeline/property_labels.h"

#include <QCoreApplication>
#include <QHash>

namespace pirouette::designer {

QString propertyLabel(const QString &property)
{
    static const QHash<QString, const char *> labels{
        {"x", QT_TRANSLATE_NOOP("Property", "X")},
        {"y", QT_TRANSLATE_NOOP("Property", "Y")},
        {"width", QT_TRANSLATE_NOOP("Property", "Width")},
        {"height", QT_TRANSLATE_NOOP("Property", "Height")},
        {"rotation", QT_TRANSLATE_NOOP("Property", "Rotation")},
        {"scale", QT_TRANSLATE_NOOP("Property", "Scale")},
        {"opacity", QT_TRANSLATE_NOOP("Property", "Opacity")},
        {"visible", QT_TRANSLATE_NOOP("Property", "Visible")},
        {"xScale", QT_TRANSLATE_NOOP("Property", "Stretch X")},
        {"yScale", QT_TRANSLATE_NOOP("Property", "Stretch Y")},
        {"xRotation", QT_TRANSLATE_NOOP("Property", "Turn in depth X")},
        {"yRotation", QT_TRANSLATE_NOOP("Property", "Turn in depth Y")},
        {"color", QT_TRANSLATE_NOOP("Property", "Colour")},
        {"gradientColor", QT_TRANSLATE_NOOP("Property", "Fades to")},
        {"radius", QT_TRANSLATE_NOOP("Property", "Corners")},
        {"borderWidth", QT_TRANSLATE_NOOP("Property", "Border")},
        {"borderColor", QT_TRANSLATE_NOOP("Property", "Line colour")},
        {"clip", QT_TRANSLATE_NOOP("Property", "Crop")},
        {"text", QT_TRANSLATE_NOOP("Property", "Text")},
        {"textColor", QT_TRANSLATE_NOOP("Property", "Text colour")},
        {"fontSize", QT_TRANSLATE_NOOP("Property", "Type size")},
        {"fontWeight", QT_TRANSLATE_NOOP("Property", "Weight")},
        {"letterSpacing", QT_TRANSLATE_NOOP("Property", "Spacing")},
        {"source", QT_TRANSLATE_NOOP("Property", "Picture")},
    };
    const char *label = labels.value(property);
    return label ? QCoreApplication::translate("Property", label) : property;
}

} // namespace pirouette::designer
