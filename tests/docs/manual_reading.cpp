#include "docs/manual_reading.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pirouette::test {
namespace {

QString textOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList pagesIn(const QString &folder)
{
    QStringList pages;
    for (QDirIterator page(QStringLiteral(PIROUETTE_SOURCE_DIR "/") + folder, {QStringLiteral("*.md")}, QDir::Files,
                           QDirIterator::Subdirectories);
         page.hasNext();)
        pages << page.next();
    return pages;
}

/// The first group of each match.
QStringList captures(const QString &pattern, const QString &text)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption |
                                                     QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (const auto &match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace

QStringList allPages()
{
    return pagesIn(QStringLiteral("docs")) << QStringLiteral(PIROUETTE_SOURCE_DIR "/README.md");
}

QStringList qmlExamplesIn(const QString &page)
{
    return captures("^```qml\n(.*?)^```", textOf(page));
}

QStringList linksIn(const QString &page)
{
    return captures(R"(\]\(([^)#:\s]+)(?:#[^)]*)?\))", textOf(page));
}

QMap<QString, QString> referenceSections()
{
    QMap<QString, QString> sections;
    for (const QString &page : pagesIn(QStringLiteral("docs/reference"))) {
        for (const QString &section : textOf(page).split(QStringLiteral("\n## ")).mid(1))
            sections.insert(section.section(u'\n', 0, 0).trimmed(), captures("`([^`\n]+)`", section).join(u' '));
    }
    return sections;
}

QMap<QString, QStringList> publicTypes()
{
    const QString module = qEnvironmentVariable("QML_IMPORT_PATH") + QLatin1String("/Pirouette/");
    QMap<QString, QStringList> types;
    for (const QString &component :
         captures(R"(^    Component \{(.*?)^    \})", textOf(module + "Pirouette.qmltypes"))) {
        const QString name = captures(R"(exports: \[\s*"Pirouette/(\w+) )", component).value(0);
        const QStringList notifiers = captures(R"re(notify: "(\w+)")re", component);
        QStringList members = captures(R"re((?:Property|Signal|Method) \{\s*name: "(\w+)")re", component);
        for (const QString &values : captures(R"(values: \[(.*?)\])", component))
            members += captures(R"re("(\w+)")re", values);
        members.removeIf([&](const QString &member) { return notifiers.contains(member); });
        if (!name.isEmpty())
            types.insert(name, members);
    }
    const QString shared = textOf(module + "internal/PrizeControl.qml");
    for (const QString &name : captures(R"(^(\w+) 1\.0 \w+\.qml$)", textOf(module + "qmldir"))) {
        types.insert(name, captures(R"(^    (?:(?:readonly |default |required )*property \S+|signal|function) (\w+))",
                                    textOf(module + name + ".qml") + (name == u"PrizeWheel" ? shared : QString())));
    }
    return types;
}

} // namespace pirouette::test
