#include "bench_support.h"

#include <QTemporaryDir>

namespace pirouette::bench {

namespace {

/// The milliseconds of a whole raffle with a journal, from its list to its last winner, `each` winners a call.
double timeRaffle(int entries, int winners, int each, bool *good)
{
    Lab lab;
    const auto component = lab.component(QStringLiteral(R"(
        PrizeDraw {
            property int shown: 0
            readonly property string status: currentPrize.left + " of " + remaining.count
            onRevealed: winners => shown += winners.length
            function run(list, count, each) {
                entries = list;
                prizes = [{ name: "Mug", count: count }];
                while (next(each)) {}
            }
        })"));
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        const QTemporaryDir folder;
        const std::unique_ptr<QObject> draw(
            component->createWithInitialProperties({{"journal", QUrl::fromLocalFile(folder.filePath("party.json"))}}));
        times.push_back(nanosOf([&] {
            QMetaObject::invokeMethod(draw.get(), "run", Q_ARG(QVariant, entries), Q_ARG(QVariant, winners),
                                      Q_ARG(QVariant, each));
        }));
        *good = *good && draw->property("shown") == winners;
    }
    return median(times) / 1e6;
}

} // namespace

bool benchDraws()
{
    bool good = true;
    for (const int each : {1000, 1}) {
        report(QStringLiteral("1,000 winners from 100,000, %1").arg(each == 1 ? "one by one" : "at once"),
               timeRaffle(100'000, 1000, each, &good), QStringLiteral("100 from 10,000"),
               timeRaffle(10'000, 100, each, &good), "ms");
    }
    return good;
}

} // namespace pirouette::bench
