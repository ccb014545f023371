#include "controls/curves/curve_catalog.h"

#include "controls/row_model.h"
#include "core/curves/curve_names.h"
#include "core/curves/curve_writer.h"
#include "format/curve_text.h"

namespace pirouette::designer {

namespace {

struct CatalogCurve {
    QString shelf;
    QString text;
    QString name;
    QString about;
    QString identity;
};

QString describeShape(const curves::Shape &shape)
{
    const auto *standard = std::get_if<curves::Standard>(&shape.form);
    if (shape.reversed)
        return CurveCatalog::tr("Runs from 1 to 0");
    if (std::holds_alternative<curves::Hump>(shape.form))
        return CurveCatalog::tr("There and back");
    if (!standard)
        return CurveCatalog::tr("Constant speed");

    const QStringList manners{CurveCatalog::tr("Gentle easing"),      CurveCatalog::tr("Smooth easing"),
                              CurveCatalog::tr("Strong easing"),      CurveCatalog::tr("Very strong easing"),
                              CurveCatalog::tr("Soft easing"),        CurveCatalog::tr("Sharp easing"),
                              CurveCatalog::tr("Round easing"),       CurveCatalog::tr("Swings like a spring"),
                              CurveCatalog::tr("A little overshoot"), CurveCatalog::tr("Bounces like a ball")};
    const QStringList places{CurveCatalog::tr("%1 at the start"), CurveCatalog::tr("%1 at the end"),
                             CurveCatalog::tr("%1 at both ends"), CurveCatalog::tr("%1 in the middle")};
    return places[static_cast<int>(standard->mode)].arg(manners[static_cast<int>(standard->family)]);
}

QList<CatalogCurve> listCatalog()
{
    QList<CatalogCurve> list;
    QString shelf;
    const auto add = [&](const QString &text, const QString &about = {}, const QString &name = {}) {
        const curves::Shape shape = *format::readCurve(text, nullptr).value().easing.shape();
        list.append({shelf, text, name.isEmpty() ? text : name, about.isEmpty() ? describeShape(shape) : about,
                     QString::fromStdString(curves::writeCurve(shape))});
    };
    const auto addSpring = [&](int stiffness, int damping, const QString &name, const QString &about) {
        add(QStringLiteral("spring(%1, %2, 1)").arg(stiffness).arg(damping), about, name);
    };

    shelf = "popular";
    for (const char *text : {"linear", "inCubic", "outCubic", "inOutCubic", "outExpo", "inBack", "outBack"})
        add(text);
    add("cubic-bezier(0.2, 0, 0, 1)", CurveCatalog::tr("Quick, with a long soft landing"), CurveCatalog::tr("Snappy"));
    add("outBounce");
    add("outElastic");
    addSpring(200, 12, CurveCatalog::tr("Lively"), CurveCatalog::tr("A spring that swings a few times"));
    add("step-end", CurveCatalog::tr("Holds, then jumps at the end"), CurveCatalog::tr("Hold"));
    add("sine");
    add("shake(4)", CurveCatalog::tr("Shakes, and ends where it began"));
    add("punch(3)", CurveCatalog::tr("One hit that dies away, and ends where it began"));
    add("steps(5)", CurveCatalog::tr("Equal jumps, as of frames"));

    // In rows of four, a family has a row to itself.
    shelf = "qt";
    for (const curves::NamedCurve &curve : curves::qtCurves().subspan(1))
        add(QString::fromStdString(curve.name));
    add("linear");

    shelf = "css";
    add("ease", CurveCatalog::tr("Starts briskly and lands softly"));
    add("ease-in", CurveCatalog::tr("Smooth easing at the start"));
    add("ease-out", CurveCatalog::tr("Smooth easing at the end"));
    add("ease-in-out", CurveCatalog::tr("Smooth easing at both ends"));
    add("step-start", CurveCatalog::tr("Jumps at the start, then holds"));
    add("step-end", CurveCatalog::tr("Holds, then jumps at the end"));
    add("steps(4)", CurveCatalog::tr("Equal jumps, the last at the end"));
    add("steps(4, jump-none)", CurveCatalog::tr("Equal jumps, with a hold at both ends"), "jump-none");

    shelf = "springs";
    addSpring(100, 20, CurveCatalog::tr("Calm"), CurveCatalog::tr("A spring with no overshoot"));
    addSpring(200, 18, CurveCatalog::tr("Gentle"), CurveCatalog::tr("A spring with a little overshoot"));
    addSpring(200, 12, CurveCatalog::tr("Lively"), CurveCatalog::tr("A spring that swings a few times"));
    addSpring(200, 6, CurveCatalog::tr("Wobbly"), CurveCatalog::tr("A spring that swings for long"));
    for (const int swings : {2, 3, 4, 8})
        add(QStringLiteral("shake(%1)").arg(swings), CurveCatalog::tr("Shakes, and ends where it began"));
    for (const int swings : {1, 2, 3, 6})
        add(QStringLiteral("punch(%1)").arg(swings),
            CurveCatalog::tr("One hit that dies away, and ends where it began"));

    shelf = "presets";
    for (const curves::NamedCurve &curve : curves::presetCurves())
        add(QString::fromStdString(curve.name));
    return list;
}

const QList<CatalogCurve> &catalogCurves()
{
    static const QList<CatalogCurve> list = listCatalog();
    return list;
}

QString foldedForSearch(const QString &text)
{
    return QString::fromStdString(curves::foldName(text.toLower().toStdString()));
}

/// 3 for the curve's very name, 2 if its name has every word, 1 if its description helps, else 0.
int searchRank(const CatalogCurve &curve, const QString &query)
{
    const QString spellings = foldedForSearch(curve.name) + u' ' + foldedForSearch(curve.text) +
                              (curve.shelf == u"qt" ? " ease" + foldedForSearch(curve.name) : QString());
    if (spellings.split(u' ').contains(foldedForSearch(query)))
        return 3;
    int rank = 2;
    for (const QString &word : query.simplified().split(u' ')) {
        if (!spellings.contains(foldedForSearch(word)))
            rank = std::min(rank, curve.about.contains(word, Qt::CaseInsensitive) ? 1 : 0);
    }
    return rank;
}

} // namespace

QVariantList CurveCatalog::shelves() const
{
    return {choiceOf("popular", tr("Popular")), choiceOf("qt", tr("Qt")), choiceOf("css", tr("CSS")),
            choiceOf("springs", tr("Springs")), choiceOf("presets", tr("Presets"))};
}

QVariantList CurveCatalog::find(const QString &shelf, const QString &query) const
{
    QVariantList found;
    QStringList texts;
    for (int rank = 3; rank > 0; --rank) {
        for (const CatalogCurve &curve : catalogCurves()) {
            const bool wanted = query.trimmed().isEmpty() ? curve.shelf == shelf : searchRank(curve, query) == rank;
            if (!wanted || texts.contains(curve.text))
                continue;
            texts << curve.text;
            found << QVariantMap{
                {"text", curve.text}, {"name", curve.name}, {"about", curve.about}, {"identity", curve.identity}};
        }
    }
    return found;
}

QString CurveCatalog::shelfOf(const QString &identity) const
{
    for (const CatalogCurve &curve : catalogCurves()) {
        if (curve.identity == identity)
            return curve.shelf;
    }
    return catalogCurves().first().shelf;
}

} // namespace pirouette::designer
