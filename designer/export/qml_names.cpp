#include "export/qml_names.h"

#include "format/camel_case.h"
#include "format/scene_report.h"

#include <QMetaMethod>
#include <QQuickItem>
#include <QRegularExpression>

namespace pirouette::designer {

namespace {

QString capitalised(const QString &word)
{
    return word.left(1).toUpper() + word.mid(1);
}

} // namespace

QString qmlString(const QString &text)
{
    return QString::fromUtf8(format::jsonText(text)).replace(u'\u2028', "\\u2028").replace(u'\u2029', "\\u2029");
}

QmlNames::QmlNames()
{
    // The words of JavaScript and QML, their global functions, and the members of a Rectangle.
    const QStringList words =
        QStringLiteral("abstract alias arguments as async await boolean break byte case catch char class component "
                       "const continue debugger default delete do double else enum eval export extends false final "
                       "finally float for from function get goto id if implements import in instanceof int interface "
                       "let long native new null of on package pragma private property protected public readonly "
                       "required return set short signal static super switch synchronized this throw throws "
                       "transient true try typeof undefined var void volatile while with yield "
                       "console decodeURI decodeURIComponent encodeURI encodeURIComponent escape gc globalThis "
                       "isFinite isNaN parseFloat parseInt print qsTr qsTrId qsTranslate unescape "
                       "constructor destroy hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString "
                       "toString valueOf border color gradient radius bottomLeftRadius bottomRightRadius "
                       "topLeftRadius topRightRadius")
            .split(u' ');
    m_reserved = {words.begin(), words.end()};
    const QMetaObject &item = QQuickItem::staticMetaObject;
    for (int i = 0; i < item.propertyCount(); ++i)
        m_reserved.insert(QString::fromLatin1(item.property(i).name()));
    for (int i = 0; i < item.methodCount(); ++i)
        m_reserved.insert(QString::fromLatin1(item.method(i).name()));
}

QString QmlNames::take(const QString &name, const QString &kind)
{
    static const QRegularExpression handler(QStringLiteral("^on[A-Z]"));
    QString stem = format::camelCase(name, format::NameLetters::Ascii);
    if (stem.isEmpty())
        stem = kind;
    if (m_reserved.contains(stem) || stem.endsWith(u"Changed"))
        stem += capitalised(kind);
    if (handler.match(stem).hasMatch())
        stem = kind + capitalised(stem);
    QString id = stem;
    while (m_taken.contains(id))
        id = stem + QString::number(++m_lastNumber[stem] + 1);
    m_taken.insert(id);
    return id;
}

} // namespace pirouette::designer
