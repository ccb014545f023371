#pragma once

#include "core/export.h"

#include <QColor>
#include <QVariant>

#include <optional>

namespace pirouette::format {

/// A titled part of an inspector. Sections show by rising `order`.
struct Section {
    const char *title = "";
    int order = 0;
    bool folded = false;
};

/// One of the values that a field offers by name.
struct Choice {
    QVariant value;
    QString label;
    /// If every choice has one, they show side by side.
    QString icon;
};

/// One field of an item or of another part of a scene: all that the reader, the writer, the schema, the exporter and
/// the inspector know of it.
struct PIROUETTE_EXPORT Field {
    enum class Type {
        Number,     ///< A double.
        Integer,    ///< An int.
        Bool,       ///< A bool.
        Color,      ///< A QColor.
        Colors,     ///< A QVariantList of the texts of colours.
        Text,       ///< A QString of one line.
        Paragraph,  ///< A QString of any number of lines.
        Font,       ///< A QString: a font family, or empty for the application's.
        Choice,     ///< A QString: one of `choices`.
        Asset,      ///< A QString: a path, as in asset_paths.h. A live item has the resolved URL.
        Path,       ///< A QString: SVG path text, or empty.
        Curve,      ///< A CurveText.
        Loops,      ///< An int: from 1, or -1 for no end.
        Target,     ///< An Operand with a key, an item or both. A file has them as `NAMEKey` and `NAME`.
        Place,      ///< As Target, but a pose may stand for the item.
        Id,         ///< A QString: the id of a part of the kind `partKind`, or empty.
        References, ///< A GivenReferences. A file has the items as `NAME`, and the keys as `referenceKeys`.
        Offset,     ///< A QVector3D.
        KeyValue,   ///< Whatever the track's property takes.
        Data,       ///< Any JSON value.
    };

    /// What the file of an Asset holds.
    enum class Medium { Picture, Sound, Font, Source };

    /// The same in the file and in QML.
    QString name;
    Type type = Type::Number;
    /// What people call it, with no row or section around it.
    QString label;
    /// Of an item's field, invalid if the live item chooses it.
    QVariant defaultValue;
    /// Of a number. Both ends are allowed.
    double minimum = -1e9;
    double maximum = 1e9;
    /// What one notch of a number's control adds.
    double step = 1;
    /// With "%", a value of 1 shows as 100. With "s", the value is in milliseconds, and shows in seconds.
    QString unit;
    /// All that a Choice may be. For a number, the values that its control offers.
    QList<Choice> choices;
    /// Of a Choice that is an enum in QML: the type that has it.
    QString enumType;
    /// Of an Id: "item" or "timeline".
    QString partKind;
    Medium medium = Medium::Picture;
    /// Of an Asset that is a Source: how its path must end.
    QString suffix;
    /// Whether a property track can drive it, if it is an item's.
    bool keyable = true;
    /// Whether a file has it even with its default value.
    bool alwaysWritten = false;
    /// The first version of the scene format that has it.
    int since = 1;

    Section section;
    /// Neighbours with the same `row` share a line of that name, each marked by its `prefix`.
    QString row;
    QString prefix;
    QString tip;
    /// It has no effect, and is hidden, while the field `idleField` is `idleValue`.
    QString idleField;
    QVariant idleValue;

    bool isPicture() const { return type == Type::Asset && medium == Medium::Picture; }
    bool isSound() const { return type == Type::Asset && medium == Medium::Sound; }

    /// Each of these gives a copy with more said about it, so that one expression describes a field.
    [[nodiscard]] Field within(double lowest, double highest, double notch = 1) const;
    [[nodiscard]] Field in(const QString &itsUnit) const;
    [[nodiscard]] Field offering(const QList<Choice> &values) const;
    [[nodiscard]] Field enumOf(const QString &qmlType) const;
    [[nodiscard]] Field endingIn(const QString &itsSuffix) const;
    [[nodiscard]] Field unkeyable() const;
    [[nodiscard]] Field always() const;
    [[nodiscard]] Field fromVersion(int version) const;
    [[nodiscard]] Field inRow(const QString &itsRow, const QString &itsPrefix) const;
    [[nodiscard]] Field explained(const QString &itsTip) const;
    [[nodiscard]] Field unless(const QString &field, const QVariant &value) const;
};

/// `usual` is the index of the default.
Field choiceField(const QString &name, const QString &label, const QList<Choice> &choices, qsizetype usual = 0);

/// Neither can be keyed.
PIROUETTE_EXPORT Field soundField(const QString &name, const QString &label);
Field idField(const QString &name, const QString &label, const QString &partKind);
PIROUETTE_EXPORT Field volumeField(const QString &name);
/// What an additive track may add to that field.
PIROUETTE_EXPORT Field offsetOf(const Field &field);

/// `value` in the field's own type, or nothing if the field cannot have it.
PIROUETTE_EXPORT std::optional<QVariant> acceptValue(const Field &field, const QVariant &value);

/// What a file may give the field, to follow "must be" in a message.
PIROUETTE_EXPORT QString allowedValues(const Field &field);
QString oneOf(const QStringList &names);

/// "#rrggbb", or "#aarrggbb" if it is not opaque.
PIROUETTE_EXPORT QString colorText(const QColor &color);

/// The member of that name in a list of descriptions, or null.
template <typename Described>
const Described *findByName(const QList<Described> &list, QStringView name)
{
    for (const Described &each : list) {
        if (each.name == name)
            return &each;
    }
    return nullptr;
}

template <typename Described>
QStringList namesOf(const QList<Described> &list)
{
    QStringList names;
    for (const Described &each : list)
        names.append(each.name);
    return names;
}

} // namespace pirouette::format
