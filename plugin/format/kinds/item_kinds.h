#pragma once

#include "format/kinds/field.h"

/// The description of each kind of scene item.
namespace pirouette::format {

struct ItemKind {
    /// Its `type` in a file, and the name of its icon in the designer.
    QString name;
    QString label;
    /// One sentence on what it is for.
    QString purpose;
    /// Those that every item has, then its own, in the order of the file. Its QML type has the same, with the same
    /// defaults.
    QList<Field> fields;
    bool holdsItems = false;
    /// Whether it has a list of entries, which `entryFields` describes, and a DampingWheel as its property `wheel`.
    bool hasEntries = false;
    /// It draws nothing, and is there for clips to go to.
    bool isPlace = false;
    /// Whether the designer resizes it in proportion.
    bool keepsShape = false;
    /// Whether it shows the scene file that is its `source`. A side of 0 is then that of the file.
    bool isComponent = false;
    /// If an item may have values of its own: the object that holds them, in a file and in the live item. `kindOf`
    /// gives such an item a kind with a field for each, such as "properties.mood".
    QString ownValues;
    int since = 1;
    /// Whether it has a SpriteBurst as its property `sprites`. At rest it draws nothing, and it needs no picture.
    bool throwsSprites = false;

    /// Its type in the module Pirouette.Scene: "SceneText".
    QString qmlType() const { return "Scene" + label; }
    /// The live item's property that takes all its own values at once: "initialVariables".
    QString initialValues() const { return "initial" + ownValues.left(1).toUpper() + ownValues.mid(1); }
    QString ownValueName(const QString &valueName) const { return ownValues + u'.' + valueName; }
    bool isOwnValue(const QString &property) const
    {
        return !ownValues.isEmpty() && property.startsWith(ownValueName({}));
    }
    /// Null if it has none.
    const Field *field(QStringView fieldName) const { return findByName(fields, fieldName); }
    /// Null unless it has the field, and keys can drive it.
    const Field *keyableField(QStringView fieldName) const
    {
        const Field *found = field(fieldName);
        return found && found->keyable ? found : nullptr;
    }
    const Field *firstOf(Field::Type type) const
    {
        const auto found = std::ranges::find(fields, type, &Field::type);
        return found == fields.end() ? nullptr : &*found;
    }
    /// The picture that it is, or throws. Null if there is none: a wheel's artwork is only a part of it.
    const Field *picture() const
    {
        const Field *asset = firstOf(Field::Type::Asset);
        return asset && asset->isPicture() && !hasEntries ? asset : nullptr;
    }
};

namespace sections {
inline constexpr Section content{"Content", 0};
inline constexpr Section ownValues{"Values", 0};
inline constexpr Section transform{"Transform", 20};
inline constexpr Section appearance{"Appearance", 30};
inline constexpr Section type{"Type", 40};
inline constexpr Section reveal{"Reveal", 45};
inline constexpr Section flip{"Flip and stretch", 50, true};
} // namespace sections

constexpr int fewestStarPoints = 3;
constexpr int mostStarPoints = 100;

PIROUETTE_EXPORT const QList<ItemKind> &itemKinds();

/// The roles of a wheel's entry that mean something to the wheel. It may have any others.
PIROUETTE_EXPORT const QList<Field> &entryFields();

} // namespace pirouette::format
