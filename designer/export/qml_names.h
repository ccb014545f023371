#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace pirouette::designer {

/// A string literal that means exactly `text` in QML.
QString qmlString(const QString &text);

/// Turns people's names into ids that are valid, differ from each other, and can be properties of an Item.
class QmlNames
{
public:
    QmlNames();

    void reserve(const QString &id) { m_taken.insert(id); }
    /// `kind` ("text", "timeline") stands in for a name with no usable letter, and follows one that is reserved.
    QString take(const QString &name, const QString &kind);

private:
    QSet<QString> m_reserved;
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

} // namespace pirouette::designer
