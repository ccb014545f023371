#pragma once

#include <QtQml/qqml.h>
#include <private/qquicktext_p.h>

namespace pirouette {

/// QML hides what later revisions added to a base class, such as Text's `padding`, unless the derived type's own module
/// registers those revisions. No macro can do that for revisions above the module's version, so this type's
/// registration is replaced by the call that does.
class TextRevisions : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
};

} // namespace pirouette

template <>
inline void qmlRegisterTypesAndRevisions<pirouette::TextRevisions>(const char *uri, int versionMajor,
                                                                   [[maybe_unused]] QList<int> *qmlTypeIds)
{
    constexpr int everyRevision = 254;
    qmlRegisterRevision<QQuickText, everyRevision>(uri, versionMajor, 0);
}
