#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// The curves of the gallery, on shelves.
class CurveCatalog : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Each is `{ value, text }`.
    Q_PROPERTY(QVariantList shelves READ shelves CONSTANT FINAL)

public:
    using QObject::QObject;

    QVariantList shelves() const;

    /// Those of a shelf; or, given a query, those of any shelf that have each of its words in their name or their
    /// description, best first. Each is `{ text, name, about, identity }`.
    Q_INVOKABLE QVariantList find(const QString &shelf, const QString &query) const;

    /// The first shelf that has the curve with a CurveDraft's `identity`, else the first of all.
    Q_INVOKABLE QString shelfOf(const QString &identity) const;
};

} // namespace pirouette::designer
