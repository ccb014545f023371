#pragma once

#include "controls/row_model.h"
#include "format/kinds/item_kinds.h"
#include "format/kinds/trigger_kinds.h"
#include "format/kinds/value_kinds.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// What to tell people about each kind of item, by its name. A kind's icon has the kind's name.
class KindCatalog : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// All but groups, which are made of a selection.
    Q_PROPERTY(QStringList addable READ addable CONSTANT FINAL)
    /// What a variable can hold, as choices.
    Q_PROPERTY(QVariantList valueKinds READ valueKinds CONSTANT FINAL)

public:
    using QObject::QObject;

    static QStringList addable()
    {
        QList<format::ItemKind> kinds = format::itemKinds();
        kinds.removeIf(std::mem_fn(&format::ItemKind::holdsItems));
        return format::namesOf(kinds);
    }
    static QVariantList valueKinds() { return kindsAsChoices(format::variableKinds()); }
    Q_INVOKABLE static QString label(const QString &kind) { return named(kind).label; }
    Q_INVOKABLE static QString purpose(const QString &kind) { return named(kind).purpose; }
    Q_INVOKABLE static bool holdsItems(const QString &kind) { return named(kind).holdsItems; }
    Q_INVOKABLE static bool hasEntries(const QString &kind) { return named(kind).hasEntries; }
    Q_INVOKABLE static bool isComponent(const QString &kind) { return named(kind).isComponent; }
    Q_INVOKABLE static bool isCustom(const QString &kind)
    {
        return !named(kind).ownValues.isEmpty() && !isComponent(kind);
    }
    Q_INVOKABLE static bool isPlace(const QString &kind) { return named(kind).isPlace; }
    Q_INVOKABLE static bool hasFont(const QString &kind) { return named(kind).firstOf(format::Field::Type::Font); }
    Q_INVOKABLE static bool needsPicture(const QString &kind) { return named(kind).picture() && !throwsSprites(kind); }
    Q_INVOKABLE static bool throwsSprites(const QString &kind) { return named(kind).throwsSprites; }
    /// Follows "when": "it is clicked".
    Q_INVOKABLE static QString firstEventLabel(const QString &kind)
    {
        const format::EventKind *event = format::firstEventOf(kind);
        return (event ? event : format::firstEventOf("item"))->ownLabel;
    }

private:
    static format::ItemKind named(const QString &kind)
    {
        const format::ItemKind *found = format::findByName(format::itemKinds(), kind);
        return found ? *found : format::ItemKind();
    }
};

} // namespace pirouette::designer
