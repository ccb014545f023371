#pragma once

#include <QString>
#include <qqml.h>

/// Keeps a build from running on another Qt than its own, whose private classes may be laid out differently. It is
/// inline, and uses public Qt alone, so that the plugin can ask before it loads the library.
namespace pirouette {

inline bool runsOnItsOwnQt()
{
    return qstrcmp(qVersion(), QT_VERSION_STR) == 0;
}

/// Both versions, and what to do.
inline QString wrongQtAdvice()
{
    return QStringLiteral("this Pirouette was built for Qt %1, not Qt %2: build it again with your Qt, or run it with "
                          "Qt %1")
        .arg(QLatin1String(QT_VERSION_STR), QLatin1String(qVersion()));
}

/// Makes each `import Pirouette` fail. Qt has no way to give an import's error, but it names a module that is missing.
/// So the module is made to import one whose name has the reason.
inline void refuseImports(const QString &reason)
{
    const QString missing = QStringLiteral("Pirouette for Qt %1 (%2)").arg(QLatin1String(qVersion()), reason);
    qmlRegisterModuleImport("Pirouette", QQmlModuleImportModuleAny, qUtf8Printable(missing));
}

} // namespace pirouette
