#include "visuals/wheel/prize_wheel_face.h"

#include "format/asset_paths.h"
#include "format/pictures.h"
#include "types/bad_input.h"
#include "types/source_url.h"
#include "visuals/wheel/wheel_colors.h"
#include "visuals/wheel/wheel_painting.h"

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
    connect(this, &QQuickItem::widthChanged, this, [this] {
        if (m_labelSize > 0)
            invalidateLayout();
    });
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
    followPointer();
    if (std::exchange(m_layoutIsStale, false) && m_wheel)
        layOut();
    PaintedDisc::updatePolish();
}

void PrizeWheelFace::layOut()
{
    const QList<QColor> palette = paletteFrom(m_colors);
    m_snapshot = m_wheel->setup().snapshot;
    m_layout = layOutFace(m_snapshot->entries, m_snapshot->segments, palette, m_font, style());
    if (m_delegated) {
        m_layout.labels.clear();
        m_layout.crowded = m_snapshot->segments.count() > mostDelegates;
    }
    if (const QVariantList now = riders(); std::exchange(m_riders, now) != now)
        emit ridersChanged();
    fillDelegateRows(palette);
    emit layoutChanged();
}

FaceStyle PrizeWheelFace::style()
{
    const QStringList warned = std::exchange(m_warnings, {});
    const auto check = [&](bool isGood, const QString &warning) {
        if (!isGood && !warned.contains(m_warnings.emplace_back(warning)))
            warn(this, warning);
        return isGood;
    };
    FaceStyle style{
        .labelsVisible = m_labelsVisible, .pointerAngle = m_pointerAngle, .hubRadius = std::min(m_ownHubRadius, 1.0)};
    if (check(m_labelOrientation >= 0 && m_labelOrientation <= static_cast<int>(LabelOrientation::Upright),
              QStringLiteral("labelOrientation cannot be %1: it must be Automatic, Radial, Tangent or Upright")
                  .arg(m_labelOrientation)))
        style.orientation = static_cast<LabelOrientation>(m_labelOrientation);
    if (check(m_labelSize >= 0, "labelSize cannot be " + numberText(m_labelSize) + ": it must be 0 or more") &&
        width() > 0)
        style.labelSize = 2 * m_labelSize / width();
    if (!m_faceImage.isEmpty()) {
        const QString file = format::filePathOf(resolved(m_faceImage));
        const QString fault =
            file.isEmpty() ? QStringLiteral("must be a local or qrc: file") : format::checkPicture(file);
        if (check(fault.isEmpty(), "the faceImage " + m_faceImage.toString() + u' ' + fault))
            style.artwork = file;
    }
    // One that cannot be read here is left to an Image, which fetches it or says why not.
    if (m_imagesFill && !m_delegated) {
        style.fileToFill = [this](const QUrl &image) {
            const QString file = format::filePathOf(resolved(image));
            return file.isEmpty() || format::readPictureHeader(file).size.isEmpty() ? QString() : file;
        };
    }
    return style;
}

QVariantList PrizeWheelFace::riders() const
{
    const bool upright = m_layout.orientation == LabelOrientation::Upright;
    QVariantList riders;
    for (const FaceLabel &label : m_layout.labels) {
        const bool hasText = upright && !label.text.lines.isEmpty();
        if (label.picture.isEmpty() && !hasText)
            continue;
        const QUrl image = m_snapshot->entries[label.index].value(format::role::image).toUrl();
        riders.append(QVariantMap{{"bearing", label.bearing},
                                  {"distance", label.distance},
                                  {"upright", upright},
                                  {"turn", label.bearing - m_layout.pictureBearing},
                                  {"picture", label.picture.isEmpty() ? QUrl() : resolved(image)},
                                  {"pictureBox", label.picture},
                                  {"text", hasText ? label.text.lines.join(u'\n') : QString()},
                                  {"textBox", label.text.box},
                                  {"textSize", label.text.size},
                                  {"color", label.color},
                                  {"outlined", label.outlined}});
    }
    return riders;
}

/// Paths are relative to the file that declares the PrizeWheel.
QUrl PrizeWheelFace::resolved(const QUrl &url) const
{
    return urlOfSource(m_wheel->parent(), url);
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
    const QString label = format::entryLabel(setup.snapshot->entries.value(m_wheel->currentIndex()));
    // Which way the labels face changes only at multiples of 45°.
    const auto octant = [](double angle) { return std::floor(angle / 45) + std::ceil(angle / 45); };
    if (octant(m_pointerAngle) != octant(setup.pointerAngle))
        invalidateLayout();
    const bool moved = std::exchange(m_pointerAngle, setup.pointerAngle) != setup.pointerAngle;
    if (std::exchange(m_currentLabel, label) != label || moved)
        emit pointerChanged();
}

void PrizeWheelFace::paint(QPainter &painter, double radius)
{
    paintWheelFace(painter, radius, m_layout, m_trimColor);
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
