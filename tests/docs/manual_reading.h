#pragma once

#include <QMap>
#include <QStringList>

namespace pirouette::test {

/// The paths of the README and of every page in docs/.
QStringList allPages();
QStringList qmlExamplesIn(const QString &page);
/// The files that a page links to.
QStringList linksIn(const QString &page);
/// For each second-level heading in docs/reference/, what stands in backticks under it.
QMap<QString, QString> referenceSections();
/// Each type that the built module exports, with its properties, signals, methods and enum values.
QMap<QString, QStringList> publicTypes();

} // namespace pirouette::test
