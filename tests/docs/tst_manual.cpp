#include "engine/engine.h"
#include "support/test_registry.h"

#include <QDirIterator>
#include <QQmlComponent>
#include <QRegularExpression>
#include <QTest>

using namespace pirouette;

/// Holds the README and docs/ to the product.
class ManualTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QStringList pagesIn(const QString &folder)
    {
        QStringList pages;
        for (QDirIterator page(QStringLiteral(PIROUETTE_SOURCE_DIR "/") + folder, {QStringLiteral("*.md")}, QDir::Files,
                               QDirIterator::Subdirectories);
             page.hasNext();)
            pages << page.next();
        return pages;
    }

    static QStringList allPages() { return pagesIn(QStringLiteral("docs")) << QStringLiteral(PIROUETTE_SOURCE_DIR "/README.md"); }

    /// The first group of each match.
    static QStringList captures(const QString &pattern, const QString &text)
    {
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption |
                                                         QRegularExpression::DotMatchesEverythingOption);
        QStringList found;
        for (const auto &match : expression.globalMatch(text))
            found << match.captured(1);
        return found;
    }

    /// Each public type's name, and the names of its properties, signals, methods and enum values.
    static QMap<QString, QStringList> publicTypes()
    {
        const QString module = qEnvironmentVariable("QML_IMPORT_PATH") + QLatin1String("/Pirouette/");
        QMap<QString, QStringList> types;
        for (const QString &component : captures(R"(^    Component \{(.*?)^    \})", textOf(module + "Pirouette.qmltypes"))) {
            const QString name = captures(R"(exports: \[\s*"Pirouette/(\w+) )", component).value(0);
            const QStringList notifiers = captures(R"re(notify: "(\w+)")re", component);
            QStringList members = captures(R"re((?:Property|Signal|Method) \{\s*name: "(\w+)")re", component);
            for (const QString &values : captures(R"(values: \[(.*?)\])", component))
                members += captures(R"re("(\w+)")re", values);
            members.removeIf([&](const QString &member) { return notifiers.contains(member); });
            if (!name.isEmpty())
                types.insert(name, members);
        }
        for (const QString &name : captures(R"(^(\w+) 1\.0 \w+\.qml$)", textOf(module + "qmldir"))) {
            types.insert(name, captures(R"(^    (?:(?:readonly |default |required )*property \S+|signal|function) (\w+))",
                                        textOf(module + name + ".qml")));
        }
        return types;
    }

private slots:
    void everyExampleLoadsAndRuns_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("code");
        for (const QString &page : allPages()) {
            int number = 0;
            for (const QString &code : captures("^```qml\n(.*?)^```", textOf(page)))
                QTest::addRow("%s %d", qPrintable(page.section(u'/', -2)), ++number) << page << code;
        }
    }

    void everyExampleLoadsAndRuns()
    {
        QFETCH(QString, page);
        QFETCH(QString, code);
        QTest::failOnWarning(QRegularExpression(QStringLiteral(".*")));
        QQmlEngine qml;
        const auto engine = Engine::of(qml);
        engine->setMode(Engine::Mode::Manual);
        QQmlComponent component(&qml);
        component.setData(code.toUtf8(), QUrl::fromLocalFile(page + QLatin1String(".qml")));
        const std::unique_ptr<QObject> root(component.create());
        QVERIFY2(root, qPrintable(component.errorString()));
        engine->advance(fromMs(3000));
    }

    void theReferenceNamesEveryMember()
    {
        QMap<QString, QString> sections;
        for (const QString &page : pagesIn(QStringLiteral("docs/reference"))) {
            for (const QString &section : textOf(page).split(QStringLiteral("\n## ")).mid(1))
                sections.insert(section.section(u'\n', 0, 0).trimmed(), captures("`([^`\n]+)`", section).join(u' '));
        }
        const auto types = publicTypes();
        QVERIFY(types.value("Procedure").contains("stagger") && types.value("PoseItem").contains("xScale"));
        QStringList missing;
        for (const auto &[type, members] : types.asKeyValueRange()) {
            if (!sections.contains(type)) {
                missing << type;
                continue;
            }
            // A type that QML cannot hide may be declared private instead.
            if (sections[type].contains(u"(private)"))
                continue;
            for (const QString &member : members) {
                if (!sections[type].contains(QRegularExpression(QStringLiteral(R"(\b%1\b)").arg(member))))
                    missing << type + u'.' + member;
            }
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join(u' ')));
    }

    void everyLinkLeadsToAFile()
    {
        QStringList broken;
        for (const QString &page : allPages()) {
            for (const QString &link : captures(R"(\]\(([^)#:\s]+)(?:#[^)]*)?\))", textOf(page))) {
                if (!QFileInfo(page).dir().exists(link))
                    broken << page.section(u'/', -1) + QLatin1String(": ") + link;
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }
};

PIROUETTE_TEST(ManualTest)
#include "tst_manual.moc"
