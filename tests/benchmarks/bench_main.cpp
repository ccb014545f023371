#include "bench_support.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <cstdio>

int main(int argc, char **argv)
{
    using namespace pirouette::bench;
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QStringLiteral("Runs Pirouette beside Qt's own animations. Figures are per item."));
    parser.addHelpOption();
    parser.addOption({QStringLiteral("items"), QStringLiteral("How many items (10000)."), QStringLiteral("N"),
                      QStringLiteral("10000")});
    parser.addOption({QStringLiteral("only"),
                      QStringLiteral("Of frames and costs, the work that has TEXT in its name."),
                      QStringLiteral("TEXT")});
    parser.addPositionalArgument(
        QStringLiteral("part"),
        QStringLiteral("frames, costs, layout, growth, machines, scaling, behaviors, sprites, draws or clock; "
                       "all if none."));
    parser.process(application);
    const int count = parser.value(QStringLiteral("items")).toInt();
    const QString only = parser.value(QStringLiteral("only"));
    const QList<std::pair<QString, std::function<bool()>>> parts{
        {QStringLiteral("frames"), [&] { return benchFrames(count, only); }},
        {QStringLiteral("costs"), [&] { return benchCosts(count, only); }},
        {QStringLiteral("layout"), [&] { return benchLayout(count); }},
        {QStringLiteral("growth"), benchGrowth},
        {QStringLiteral("machines"), benchMachines},
        {QStringLiteral("scaling"), benchScaling},
        {QStringLiteral("behaviors"), [&] { return benchBehaviors(count); }},
        {QStringLiteral("sprites"), [&] { return benchSprites(count); }},
        {QStringLiteral("draws"), benchDraws},
        {QStringLiteral("clock"), benchClock}};
    QStringList unknown = parser.positionalArguments();
    for (const auto &part : parts)
        unknown.removeAll(part.first);
    if (count < 1 || !unknown.isEmpty())
        parser.showHelp(2);

    std::printf("Qt %s, %d items\n", qVersion(), count);
    bool good = true;
    for (const auto &[name, run] : parts) {
        if ((parser.positionalArguments().isEmpty() || parser.positionalArguments().contains(name)) && !run()) {
            std::printf("FAILED: in \"%s\" the two sides did not give the same values\n", qPrintable(name));
            good = false;
        }
    }
    return good ? 0 : 1;
}
