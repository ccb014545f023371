#include "panels/timeline/clip_painter.h"

#include "document/scene_lookup.h"
#include "editor/part_labels.h"

#include <QPainter>

namespace pirouette::designer {

ClipPainter::ClipPainter(QPainter &painter, const LaneLayout &layout, const LaneStyle &style)
    : m_painter(painter), m_editor(*layout.editor()), m_layout(layout), m_style(style)
{
}

void ClipPainter::paint(const LaneShape &shape, const format::Track &track, bool lit, double freeFrom, double freeTo)
{
    m_rect = shape.rect.adjusted(0.5, 0.5, -0.5, -0.5);
    m_room = {QPointF(std::max(freeFrom, 0.0) + 7, m_rect.top()),
              QPointF(std::min(freeTo, m_rect.right()) - 6, m_rect.bottom())};
    m_lit = lit;
    if (shape.clip)
        paintMove(*shape.clip, track);
    else if (shape.sound)
        paintSound(*shape.sound);
    else
        paintNested(*shape.nested);
}

void ClipPainter::paintMove(const format::Clip &clip, const format::Track &track)
{
    paintBody(track.additive ? m_style.animate : m_style.accent);
    paintEases(clip.easeIn, clip.easeOut, clip.duration);
    constexpr double glyphWidth = 14;
    if (m_room.width() > 5 * glyphWidth) {
        QPolygonF curve;
        for (int step = 0; step <= 20; ++step) {
            const double eased = clip.curve.easing(step / 20.0);
            const double value = std::clamp(track.additive ? 0.5 + eased / 2 : eased, -0.3, 1.3);
            curve.append({m_room.left() + glyphWidth * step / 20, m_room.center().y() + 5 - 10 * value});
        }
        m_painter.setPen(QPen(m_style.text, 1.2));
        m_painter.drawPolyline(curve);
        m_room.setLeft(m_room.left() + glyphWidth + 6);
    }
    paintLabel(labelOf(m_editor, track, clip));
}

void ClipPainter::paintSound(const format::SoundClip &clip)
{
    const Sound sound = m_editor.sounds().soundOf(clip.source);
    const bool isFaulty = clip.source.isEmpty() || !sound.error.isEmpty();
    paintBody(isFaulty ? m_style.danger : m_style.live);
    if (sound.samples)
        paintWaveform(clip, *sound.samples);
    paintEases(clip.fadeIn, clip.fadeOut, m_rect.width() / m_layout.pixelsPerMs());
    const QString name = clip.source.section(u'/', -1);
    // The name needs a calm ground.
    if (const double width = std::min<double>(m_painter.fontMetrics().horizontalAdvance(name), m_room.width());
        sound.samples && m_room.width() > 12) {
        m_painter.setBrush(faded(m_style.sunken, 0.8));
        m_painter.drawRoundedRect(QRectF(m_room.topLeft(), QSizeF(width, m_room.height())).adjusted(-3, 2.5, 3, -2.5),
                                  3, 3);
    }
    paintLabel(clip.source.isEmpty() ? Editor::tr("no file") : isFaulty ? name + u' ' + sound.error : name);
}

void ClipPainter::paintNested(const format::NestedClip &clip)
{
    const format::Timeline *inner = findById(m_editor.scene().timelines, clip.timeline);
    paintBody(inner ? m_style.textMuted : m_style.danger);
    const double lap = m_rect.width() / clip.loops;
    for (int loop = 1; lap >= 6 && loop < clip.loops; ++loop)
        m_painter.fillRect(QRectF(m_rect.left() + loop * lap, m_rect.bottom() - 4, 1, 4), m_style.textMuted);
    QString label = inner ? inner->name : Editor::tr("no timeline");
    for (const format::Operand &given : clip.references)
        label += QStringLiteral(" · ") + labelOf(m_editor, given);
    if (clip.speed != 1)
        label += QStringLiteral(" · %1%").arg(qRound(clip.speed * 100));
    paintLabel(label);
}

void ClipPainter::paintBody(const QColor &color)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_style.sunken);
    m_painter.drawRoundedRect(m_rect, radius, radius);
    m_painter.setPen(faded(color, 0.8));
    // The accent is the darkest of the colours.
    const double strength = color == m_style.accent ? 1 : 0.6;
    m_painter.setBrush(faded(color, (m_lit ? 0.55 : 0.36) * strength));
    m_painter.drawRoundedRect(m_rect, radius, radius);
}

void ClipPainter::paintEases(double in, double out, double duration)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faded(m_style.sunken, 0.55));
    const auto paintEase = [&](double edge, double direction, double time) {
        const double inner = edge + direction * std::min(time, duration) * m_layout.pixelsPerMs();
        if (time > 0)
            m_painter.drawPolygon(QPolygonF({{edge, m_rect.bottom()}, {edge, m_rect.top()}, {inner, m_rect.top()}}));
    };
    paintEase(m_rect.left(), 1, in);
    paintEase(m_rect.right(), -1, out);
}

void ClipPainter::paintWaveform(const format::SoundClip &clip, const sound::Samples &samples)
{
    const double lap = samples.duration() - clip.trim;
    // By its root, so that a quiet sound has a shape too.
    const auto heightOf = [&](double level) {
        return 0.5 + (m_rect.height() / 2 - 1) * std::sqrt(std::max(0.0, level * clip.volume));
    };
    const QColor ink = faded(m_style.live, 0.55);
    const int last = static_cast<int>(std::min(m_rect.right(), m_layout.viewport().width()));
    for (auto x = static_cast<int>(std::max(m_rect.left() + 1, 0.0)); lap > 0 && x < last; ++x) {
        const double time = m_layout.timeAt(x) - clip.start;
        const double from = clip.trim + (clip.loop ? std::fmod(time, lap) : time);
        const sound::Peak peak = samples.peak(from, from + 1 / m_layout.pixelsPerMs());
        const double middle = m_rect.center().y();
        const QRectF column(QPointF(x, middle - heightOf(peak.high)), QPointF(x + 1, middle + heightOf(-peak.low)));
        m_painter.fillRect(column & m_rect, ink);
    }
}

void ClipPainter::paintLabel(const QString &label)
{
    if (m_room.width() <= 12)
        return;
    m_painter.setPen(m_style.text);
    m_painter.drawText(m_room, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(label, Qt::ElideRight, static_cast<int>(m_room.width())));
}

} // namespace pirouette::designer
