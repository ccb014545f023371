#pragma once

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
    /// Nothing if there are no statements.
    void handler(const QString &head, const QStringList &statements);

    QString text() const { return m_text; }

private:
    QString m_text;
    int m_depth = 0;
};

/// Collects bindings from the lists of format/scene_layout.h: QML has the same names and defaults as the file.
class QmlBindings
{
public:
    explicit QmlBindings(const QmlIds &ids) : m_ids(ids) {}

    void id(const QString &) {}
    void rest(const QJsonObject &) {}
    void text(QStringView name, const QString &value);
    void number(QStringView name, double value, double fallback, double, double);
    void flag(QStringView name, bool value, bool fallback);
    void curve(QStringView name, const format::CurveText &value) { text(name, value.text); }
    void data(QStringView name, const QVariant &value);
    void place(QStringView name, const format::Operand &value);
    void offset(QStringView name, const QVector3D &value);

    QStringList bindings;
    /// Whether `data` is the path of an image.
    bool assets = false;

private:
    void bind(QStringView name, const QString &expression);

    const QmlIds &m_ids;
};

} // namespace pirouette::designer
