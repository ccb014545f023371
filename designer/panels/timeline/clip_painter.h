#pragma once

#include "panels/timeline/lane_shapes.h"
#include "panels/timeline/time_canvas.h"

class QPainter;

namespace pirouette::designer {

/// Draws one clip of any kind: its body, what it holds, and its label.
class ClipPainter
{
public:
    static constexpr double radius = 4;

    ClipPainter(QPainter &painter, const LaneLayout &layout, const LaneStyle &style);

    /// Its label goes between `freeFrom` and `freeTo`, where no other clip overlaps it.
    void paint(const LaneShape &shape, const format::Track &track, bool lit, double freeFrom, double freeTo);

private:
    void paintMove(const format::Clip &clip, const format::Track &track);
    void paintSound(const format::SoundClip &clip);
    void paintNested(const format::NestedClip &clip);

    void paintBody(const QColor &color);
    void paintEases(double in, double out, double duration);
    void paintWaveform(const format::SoundClip &clip, const sound::Samples &samples);
    void paintLabel(const QString &label);

    QPainter &m_painter;
    Editor &m_editor;
    const LaneLayout &m_layout;
    const LaneStyle &m_style;
    /// Of the clip that is being drawn.
    QRectF m_rect;
    QRectF m_room;
    bool m_lit = false;
};

} // namespace pirouette::designer
