#pragma once

#include "format/scene.h"

#include <QStringList>

#include <optional>

/// What each kind of scene item can be given: the one table behind the file, the live items and the inspector.
namespace pirouette::format {

struct ItemProperty {
    /// In `Item::properties` these are a double, an int, a bool, a QColor, and for the last three a QString.
    /// An asset is a path as scene_assets.h describes; the live item has the resolved URL.
    enum class Type { Number, Integer, Bool, Color, Text, Choice, Asset };
    /// Where an inspector shows it.
    enum class Section { Geometry, Pose, Appearance, Font, Spin };

    /// The same in the file and on the live item.
    QString name;
    Type type = Type::Number;
    Section section = Section::Appearance;
    QVariant defaultValue;
    /// Of a number or an integer. Both ends are allowed.
    double minimum = 0;
    double maximum = 0;
    /// What one notch of a number field adds.
    double step = 1;
    QStringList choices;
    /// Whether a property track can drive it.
    bool keyable = true;
};

/// The properties that every item has, then the kind's own, in the order of the file.
PIROUETTE_EXPORT const QList<ItemProperty> &itemProperties(Item::Kind kind);

/// Null if the kind has no such property.
PIROUETTE_EXPORT const ItemProperty *findProperty(Item::Kind kind, const QString &name);

/// The property of the first kind that has it, or null. A name has the same type in every kind.
PIROUETTE_EXPORT const ItemProperty *findProperty(const QString &name);

/// The item's own value, else its kind's default. Invalid if the kind has no such property.
PIROUETTE_EXPORT QVariant propertyValue(const Item &item, const QString &name);

/// `value` in the property's own type, or nothing if the property cannot have it.
PIROUETTE_EXPORT std::optional<QVariant> acceptValue(const ItemProperty &property, const QVariant &value);

/// What `acceptValue` takes, to follow "must be" in a message.
PIROUETTE_EXPORT QString allowedValues(const ItemProperty &property);

/// Stores an accepted value, or removes it if it is the default. False, with nothing changed, for any other.
PIROUETTE_EXPORT bool setPropertyValue(Item &item, const QString &name, const QVariant &value);

/// "rectangle", "text" and so on, in the order of `Item::Kind`.
PIROUETTE_EXPORT const QStringList &kindNames();
PIROUETTE_EXPORT QString kindName(Item::Kind kind);

/// "#rrggbb", or "#aarrggbb" if it is not opaque.
PIROUETTE_EXPORT QString colorText(const QColor &color);

} // namespace pirouette::format
