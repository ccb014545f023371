#pragma once

#include "format/interaction.h"

#include <QColor>
#include <QMap>
#include <QSizeF>

/// A scene as a plain value. Its lists are implicitly shared, so copying one and comparing it with an edited copy
/// cost little. Parts refer to each other by id; names are for people and for application code.
namespace pirouette::format {

struct Item {
    QString id;
    QString name;
    /// The name of one of `itemKinds()`.
    QString kind = QStringLiteral("rectangle");
    /// The id of the group that holds it; empty at the top.
    QString parent;
    /// The values that differ from the kind's defaults, under the names that the live item has. Values of the
    /// item's own are here too, as "variables.NAME" for a component and "properties.NAME" for a custom item.
    QVariantMap properties;
    /// Of a wheel: maps with `label`, and perhaps `size`, `odds`, `color`, `image` and other roles.
    QList<QVariantMap> entries;
    /// The designer does not select a locked item on the stage.
    bool locked = false;
    QJsonObject unknown;
    /// By property.
    QMap<QString, Binding> bindings;

    bool operator==(const Item &) const = default;
};

struct Trigger {
    QString id;
    /// The name of one of `eventKinds()`.
    QString event = QStringLiteral("sceneStarted");
    /// The id of the part that the event comes from.
    QString source;
    /// The name of one of `actionKinds()`.
    QString action = QStringLiteral("startTimeline");
    /// The id of the part that the action works on.
    QString target;
    /// For an action that takes references: key → item id.
    QMap<QString, QString> references;
    QJsonObject unknown;
    /// For an event that comes with a name: the one to wait for. Empty is any.
    QString name;
    Conditions when;
    /// What the action sets, adds or sends.
    QVariant value;
    /// In place of that, for an action on a variable: what is read as it acts.
    std::optional<Binding> valueFrom;
    /// Of an action that plays the sound whose path is its `value`.
    double volume = 1;

    bool operator==(const Trigger &) const = default;
};

struct Scene {
    QSizeF size{960, 540};
    QColor background{0x1b, 0x1e, 0x2b};
    /// In painting order: back to front, each group followed at once by what it holds.
    QList<Item> items;
    QList<Timeline> timelines;
    QList<Trigger> triggers;
    QList<Variable> variables;
    /// Where two drive one property, the later shows.
    QList<Machine> machines;
    QJsonObject unknown;
    /// The paths of font files, whose families its items can then use.
    QStringList fonts;

    bool operator==(const Scene &) const = default;
};

} // namespace pirouette::format
