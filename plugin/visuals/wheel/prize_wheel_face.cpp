#include "visuals/wheel/prize_wheel_face.h"

#include "visuals/wheel/wheel_colors.h"
#include "visuals/wheel/wheel_painting.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QtMath>

namespace pirouette {

namespace {

enum DelegateRole : int { EntryRole = Qt::UserRole, SegmentColorRole, LabelColorRole };

constexpr int mostDelegates = 360;

} // namespace

PrizeWheelFace::PrizeWheelFace(QQuickItem *parent) : PaintedDisc(parent)
{
    m_delegateRows.setItemRoleNames(
        {{EntryRole, "entry"}, {SegmentColorRole, "segmentColor"}, {LabelColorRole, "labelColor"}});
    connect(this, &PrizeWheelFace::styleChanged, this, &PrizeWheelFace::invalidateLayout);
}

void PrizeWheelFace::setWheel(DampingWheel *wheel)
{
    if (m_wheel)
        m_wheel->disconnect(this);
    m_wheel = wheel;
    if (wheel) {
        connect(wheel, &DampingWheel::entriesChanged, this, &PrizeWheelFace::invalidateLayout);
        for (const auto signal : {&DampingWheel::entriesChanged, &DampingWheel::currentIndexChanged,
                                  &DampingWheel::pointerAngleChanged, &DampingWheel::started})
            connect(wheel, signal, this, &PrizeWheelFace::followPointer);
        // A pointer that was moved during a spin takes its place once these have returned.
        connect(wheel, &DampingWheel::landed, this, &QQuickItem::polish);
        connect(wheel, &DampingWheel::cancelled, this, &QQuickItem::polish);
    }
    emit styleChanged();
}

void PrizeWheelFace::componentComplete()
{
    PaintedDisc::componentComplete();
    followPointer();
}

void PrizeWheelFace::invalidateLayout()
{
    m_layoutIsStale = true;
    repaint();
}

void PrizeWheelFace::updatePolish()
{
    if (std::exchange(m_layoutIsStale, false) && m_wheel)
        layOut();
    followPointer();
    PaintedDisc::updatePolish();
}

void PrizeWheelFace::layOut()
{
    QList<QColor> palette;
    for (const QVariant &color : std::as_const(m_colors))
        palette.append(color.value<QColor>());
    palette.removeAll(QColor());
    m_snapshot = m_wheel->setup().snapshot;
    m_layout = layOutFace(m_snapshot->entries, m_snapshot->segments, palette, m_font);
    if (m_delegated) {
        m_layout.labels.clear();
        m_layout.crowded = m_snapshot->segments.count() > mostDelegates;
    }

    // Paths are relative to the file that declares the PrizeWheel.
    const QQmlContext *context = qmlContext(m_wheel->parent());
    QVariantList pictures;
    for (const FaceLabel &label : std::as_const(m_layout.labels)) {
        if (label.pictureSide == 0)
            continue;
        const QUrl source = m_snapshot->entries[label.index].value(format::role::image).toUrl();
        pictures.append(QVariantMap{{"source", context ? context->resolvedUrl(source) : source},
                                    {"turn", label.turn + (m_layout.upright ? 0 : 90)},
                                    {"distance", label.pictureDistance},
                                    {"side", label.pictureSide}});
    }
    if (std::exchange(m_pictures, pictures) != pictures)
        emit picturesChanged();
    fillDelegateRows(palette);
    emit layoutChanged();
}

void PrizeWheelFace::fillDelegateRows(const QList<QColor> &palette)
{
    m_delegateRows.removeRows(0, m_delegateRows.rowCount());
    if (!m_delegated || m_layout.crowded)
        return;
    const QList<QColor> colors = segmentColors(m_snapshot->entries, palette);
    for (int i = 0; i < colors.size(); ++i) {
        auto *row = new QStandardItem;
        row->setData(m_snapshot->entry(i), EntryRole);
        row->setData(colors[i], SegmentColorRole);
        row->setData(labelColorOn(colors[i]), LabelColorRole);
        m_delegateRows.appendRow(row);
    }
}

void PrizeWheelFace::followPointer()
{
    if (!m_wheel)
        return;
    const DampingWheel::Setup setup = m_wheel->setup();
    const QString label = labelAt(m_wheel->currentIndex());
    const bool moved = std::exchange(m_pointerAngle, setup.pointerAngle) != setup.pointerAngle;
    if (std::exchange(m_currentLabel, label) != label || moved)
        emit pointerChanged();
}

void PrizeWheelFace::paint(QPainter &painter, double radius)
{
    paintWheelFace(painter, radius, m_layout, m_trimColor);
}

QString PrizeWheelFace::labelAt(int index) const
{
    return m_wheel ? m_wheel->setup().snapshot->entries.value(index).value(format::role::label).toString() : QString();
}

QPointF PrizeWheelFace::wedge(int index) const
{
    if (!m_wheel || index < 0 || index >= m_wheel->count())
        return {};
    const auto snapshot = m_wheel->setup().snapshot;
    return {snapshot->segments.start(index), snapshot->segments.span(index)};
}

QRectF PrizeWheelFace::delegateBox(int index) const
{
    constexpr double inner = 0.4;
    const double half = std::min(0.22, inner * std::tan(qDegreesToRadians(std::min(wedge(index).y(), 90.0) / 2)));
    return {inner, -half, std::sqrt(faceContentRadius * faceContentRadius - half * half) - inner, 2 * half};
}

double PrizeWheelFace::deflection(double angle, int sign) const
{
    return pegDeflection(m_layout.pegs, m_pointerAngle - angle, sign);
}

QColor PrizeWheelFace::textColorOn(const QColor &background) const
{
    return labelColorOn(background);
}

} // namespace pirouette
