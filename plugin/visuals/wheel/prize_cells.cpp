#include "visuals/wheel/prize_cells.h"

#include "types/source_url.h"
#include "visuals/wheel/cell_ring.h"
#include "visuals/wheel/label_fitting.h"
#include "visuals/wheel/prize_label.h"
#include "visuals/wheel/wheel_colors.h"

namespace pirouette {

namespace {

enum CellRole : int { CellEntryIndex = Qt::UserRole, CellEntry, CellLabel, CellPicture, CellColor, CellLabelColor };

/// In entries a second.
constexpr double fastestSharpRate = 20;
constexpr double slowestBlurredRate = 45;
constexpr int mostLabelsMeasured = 48;

std::int64_t wrapped(std::int64_t value, int count)
{
    return (value % count + count) % count;
}

} // namespace

PirouettePrizeCells::PirouettePrizeCells(QObject *parent) : QAbstractListModel(parent)
{
    connect(this, &PirouettePrizeCells::styleChanged, this, &PirouettePrizeCells::takeEntries);
    connect(this, &PirouettePrizeCells::labelRoomChanged, this, [this] {
        if (const double size = measureLabels(); std::exchange(m_labelSize, size) != size)
            emit labelSizeChanged();
    });
}

void PirouettePrizeCells::setWheel(DampingWheel *wheel)
{
    if (m_wheel)
        m_wheel->disconnect(this);
    m_wheel = wheel;
    if (wheel) {
        connect(wheel, &DampingWheel::entriesChanged, this, &PirouettePrizeCells::takeEntries);
        for (const auto signal :
             {&DampingWheel::angleChanged, &DampingWheel::velocityChanged, &DampingWheel::pausedChanged,
              &DampingWheel::pointerAngleChanged, &DampingWheel::targetIndexChanged})
            connect(wheel, signal, this, &PirouettePrizeCells::followWheel);
    }
    emit styleChanged();
}

void PirouettePrizeCells::setCount(int count)
{
    if (count == this->count() || count < 0)
        return;
    beginResetModel();
    m_indexes.assign(count, -1);
    endResetModel();
    followWheel();
    emit countChanged();
}

void PirouettePrizeCells::takeEntries()
{
    m_snapshot = m_wheel ? m_wheel->setup().snapshot : std::make_shared<WheelSnapshot>();
    m_entryColors = segmentColors(m_snapshot->entries, paletteFrom(m_colors));
    std::ranges::fill(m_indexes, -1);
    followWheel();
    if (m_snapshot->entries.isEmpty() && count() > 0)
        emit dataChanged(index(0), index(count() - 1));
    const QList<QColor> first =
        m_entryColors.isEmpty() ? defaultWheelPalette() : m_entryColors.mid(0, defaultWheelPalette().size());
    m_firstColors = QVariantList(first.begin(), first.end());
    emit firstColorsChanged();
    emit labelRoomChanged();
}

void PirouettePrizeCells::followWheel()
{
    const auto snapshot = m_snapshot;
    const WheelSegments &segments = snapshot->segments;
    const int cells = count();
    const bool shows = m_wheel && segments.count() > 0 && cells > 0;
    const double place = shows ? m_wheel->setup().pointerAngle - m_wheel->angle() : 0;
    const std::int64_t here = shows ? segments.ordinalAt(place) : 0;
    const int current = shows ? segments.indexOfOrdinal(here) : -1;

    const double rate = shows && !m_wheel->paused() ? std::abs(m_wheel->velocity()) * segments.count() / 360 : 0;
    const double blur = std::clamp((rate - fastestSharpRate) / (slowestBlurredRate - fastestSharpRate), 0.0, 1.0);
    if (std::exchange(m_blur, blur) != blur)
        emit blurChanged();

    for (int i = 0; shows && i < cells && cells == count() && snapshot == m_snapshot; ++i) {
        const std::int64_t ordinal = here - cells / 2 + i;
        const auto cell = static_cast<int>(wrapped(ordinal, cells));
        if (const int entry = segments.indexOfOrdinal(ordinal); std::exchange(m_indexes[cell], entry) != entry)
            emit dataChanged(index(cell), index(cell));
    }
    m_span = shows ? segments.span(current) : 0;
    m_position = shows ? static_cast<double>(wrapped(here, cells)) +
                             std::clamp((place - segments.startOfOrdinal(here)) / m_span, 0.0, 1 - 1e-9)
                       : 0.5;
    m_currentLabel = format::entryLabel(snapshot->entries.value(current));
    emit moved();
}

double PirouettePrizeCells::measureLabels() const
{
    if (m_labelBox.isEmpty())
        return 0;
    const double usual = std::min(m_labelBox.width() * 0.22, m_labelBox.height() * 0.48);
    const double largest = std::min(m_labelBox.width() * 0.6, m_labelBox.height() * 0.75);
    const qsizetype entries = m_snapshot->entries.size();
    const qsizetype measured = std::min<qsizetype>(entries, mostLabelsMeasured);
    std::vector<double> sizes;
    for (qsizetype i = 0; i < measured; ++i) {
        const LabelFitter fitter(format::entryLabel(m_snapshot->entries[i * entries / measured]), m_font);
        const double grown = std::clamp(4 * usual / std::max(1.0, fitter.width()), usual, largest);
        if (const FittedLabel label = fitter.fit(m_labelBox, smallestSizeIn(m_labelBox), grown); !label.lines.isEmpty())
            sizes.push_back(label.size);
    }
    return sizes.empty() ? usual : commonLabelSize(sizes, usual);
}

QVariantList PirouettePrizeCells::ring(int cells, QSizeF area)
{
    const CellRing ring = layOutRing(cells, area);
    return QVariantList(ring.cells.begin(), ring.cells.end()) << ring.middle;
}

QColor PirouettePrizeCells::textColorOn(const QColor &background)
{
    return labelColorOn(background);
}

QVariant PirouettePrizeCells::data(const QModelIndex &index, int role) const
{
    const int entry = index.isValid() && index.row() < count() ? m_indexes[index.row()] : -1;
    const QColor color = m_entryColors.value(entry, QColor(0xe9, 0xe4, 0xf0));
    const QVariantMap roles = m_snapshot->entries.value(entry);
    switch (role) {
    case CellEntryIndex:
        return entry;
    case CellEntry:
        return entry < 0 ? QVariantMap() : m_snapshot->entry(entry);
    case CellLabel:
        return format::entryLabel(roles);
    case CellPicture:
        // Paths are relative to the file that declares the reel or the grid.
        return m_wheel ? urlOfSource(m_wheel->parent(), roles.value(format::role::image).toUrl()) : QUrl();
    case CellColor:
        return color;
    case CellLabelColor:
        return labelColorOn(color);
    default:
        return {};
    }
}

QHash<int, QByteArray> PirouettePrizeCells::roleNames() const
{
    return {{CellEntryIndex, "entryIndex"}, {CellEntry, "entry"},        {CellLabel, "label"},
            {CellPicture, "picture"},       {CellColor, "segmentColor"}, {CellLabelColor, "labelColor"}};
}

} // namespace pirouette
