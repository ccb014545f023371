#pragma once

#include "format/kinds/field.h"
#include "format/timeline.h"

#include <QHash>
#include <QStringList>

namespace pirouette::designer {

/// Each part's id in the scene → its id in the QML.
using QmlIds = QHash<QString, QString>;

/// The name of a field in a JavaScript object, in quotes if it needs them.
QString qmlFieldName(const QString &name);

/// A number, colour, text, list or map as a JavaScript expression.
QString qmlLiteral(const QVariant &value);

/// An expression for the image at `url`, which may be relative to the QML file.
QString qmlAssetUrl(const QString &url);

/// Indented lines of QML.
class QmlLines
{
public:
    void line(const QString &text);
    void lines(const QStringList &texts);
    /// One empty line, unless a block has just begun.
    void gap();
    /// Writes `head {`, and indents until `close`.
    void open(const QString &head);
    void close();
    /// An object without children: on one line if that is short enough.
    void object(const QString &type, const QStringList &bindings);

    QString text() const { return m_text; }

private:
    QString m_text;
    int m_depth = 0;
};

/// Adds the bindings that give a QML object that value of the field, which has the same name and default there.
void bindField(QStringList &bindings, const format::Field &field, const QVariant &value, const QmlIds &ids);

} // namespace pirouette::designer
