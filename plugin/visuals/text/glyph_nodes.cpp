#include "visuals/text/glyph_nodes.h"

#include "visuals/text/shown_text.h"

#include <QGlyphRun>
#include <private/qquicktext_p_p.h>
#include <private/qsgcontext_p.h>
#include <private/qtextengine_p.h>

#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
#include <private/qquicktextnode_p.h>
#else
#include <private/qsginternaltextnode_p.h>
#endif

namespace pirouette {

namespace {

auto *newTextNode(QQuickText &item)
{
#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
    auto *node = new QQuickTextNode(&item);
    node->setUseNativeRenderer(item.renderType() == QQuickText::NativeRendering);
#else
    const QQuickTextPrivate *text = QQuickTextPrivate::get(&item);
    auto *node = text->sceneGraphContext()->createInternalTextNode(text->sceneGraphRenderContext());
    node->setRenderType(static_cast<QSGTextNode::RenderType>(item.renderType()));
    node->setFiltering(item.smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
#endif
    node->setRenderTypeQuality(item.renderTypeQuality());
    return node;
}

/// The newest Qt takes nodes to use again, and tells underlines from rectangles.
template <typename Node>
void addGlyphRun(Node &node, const QQuickText &item, QPointF origin, const QGlyphRun &run, const QList<QRectF> &bars,
                 const QColor &color)
{
    if constexpr (requires { typename Node::RecycleBin; }) {
        typename Node::RecycleBin nothing;
        node.addGlyphs(origin, run, color, &nothing, item.style(), item.styleColor());
        for (const QRectF &bar : bars)
            node.addDecorationNode(bar, color, QTextCharFormat::SingleUnderline, &nothing);
    } else {
        node.addGlyphs(origin, run, color, item.style(), item.styleColor());
        for (const QRectF &bar : bars)
            node.addRectangleNode(bar, color);
    }
}

/// Where the Text puts its layout.
QPointF layoutOrigin(QQuickText &item)
{
    const QQuickTextPrivate *text = QQuickTextPrivate::get(&item);
    const auto share = [](int alignment) {
        if (alignment & Qt::AlignCenter)
            return 0.5;
        return alignment & (Qt::AlignRight | Qt::AlignBottom) ? 1.0 : 0.0;
    };
    const double height = text->layedOutTextRect.height() + text->lineHeightOffset();
    return {item.leftPadding() + share(item.effectiveHAlign()) * (text->availableWidth() - text->lineWidth),
            item.topPadding() + share(item.vAlign()) * (text->availableHeight() - height)};
}

/// The first position from this one on that is not inside a cluster of glyphs.
int pastCluster(const QTextLayout &layout, int position)
{
    const QTextEngine *engine = layout.engine();
    const int index = engine->findItem(position);
    if (index < 0)
        return position;
    const QScriptItem &run = engine->layoutData->items.at(index);
    if (run.num_glyphs == 0 || run.analysis.flags >= QScriptAnalysis::TabOrObject)
        return position;
    const unsigned short *clusters = engine->logClusters(&run);
    int offset = position - run.position;
    while (offset > 0 && offset < engine->length(index) && clusters[offset] == clusters[offset - 1])
        ++offset;
    return run.position + offset;
}

/// The colour at a position of styled text, and how far it lasts at least.
std::pair<QColor, int> colorAt(const QQuickText &item, const QTextLayout &layout, int position, int end)
{
    QColor color = item.color();
    for (const QTextLayout::FormatRange &range : layout.formats()) {
        if (range.start > position) {
            end = std::min(end, range.start);
        } else if (range.start + range.length > position) {
            end = std::min(end, range.start + range.length);
            if (range.format.hasProperty(QTextFormat::ForegroundBrush))
                color = range.format.foreground().color();
            else if (range.format.isAnchor())
                color = item.linkColor();
        }
    }
    return {color, end};
}

/// The lines under, over and through a run, in the item.
QList<QRectF> decorationsOf(const QGlyphRun &run, const QTextLine &line, QPointF origin)
{
    QList<QRectF> bars;
    const auto add = [&](double belowBaseline, double thickness) {
        const QRectF bounds = run.boundingRect().translated(origin);
        const double top = qRound(origin.y() + line.y() + line.ascent() + belowBaseline);
        bars.append({bounds.x(), top, bounds.width(), thickness});
    };
    const QRawFont font = run.rawFont();
    if (run.underline()) {
        // One underline runs through all the fonts of a line.
        QRawFont thickest;
        for (const QGlyphRun &other : line.glyphRuns()) {
            if (other.underline() && other.rawFont().lineThickness() > thickest.lineThickness())
                thickest = other.rawFont();
        }
        add(thickest.underlinePosition(), thickest.lineThickness());
    }
    if (run.overline())
        add(-font.ascent(), font.lineThickness());
    if (run.strikeOut())
        add(-font.ascent() / 3, font.lineThickness());
    return bars;
}

} // namespace

DrawnGlyphs drawGlyphs(QQuickText &item, const ShownLine &line, int from, int to)
{
    const QTextLine laidOut = line.layout->lineAt(line.number);
    const auto inLayout = [&](int position) {
        return pastCluster(*line.layout, std::clamp(position, line.start, line.end) - line.start + laidOut.textStart());
    };
    const QPointF origin = layoutOrigin(item);
    auto *const node = newTextNode(item);
    DrawnGlyphs drawn{node, {}, 0};
    for (int position = inLayout(from), end = inLayout(to); position < end;) {
        const auto [color, colorEnd] = colorAt(item, *line.layout, position, end);
        const int next = pastCluster(*line.layout, colorEnd);
        QList<QGlyphRun> runs = laidOut.glyphRuns(position, next - position);
        // QPainter crashes on an underlined run with no glyphs.
        runs.removeIf([](const QGlyphRun &run) { return run.isEmpty() || run.boundingRect().isEmpty(); });
        for (qsizetype index = 0; index < runs.size(); ++index) {
            const QGlyphRun &run = runs.at(index);
            // The runs of a font and its fallbacks share one box, which the last of them decorates.
            const bool decorates =
                index + 1 == runs.size() || runs.at(index + 1).boundingRect().x() != run.boundingRect().x();
            addGlyphRun(*node, item, origin, run, decorates ? decorationsOf(run, laidOut, origin) : QList<QRectF>(),
                        color);
            drawn.bounds |= run.boundingRect().translated(origin);
            drawn.fontSize = std::max(drawn.fontSize, run.rawFont().pixelSize());
        }
        position = next;
    }
    return drawn;
}

} // namespace pirouette
