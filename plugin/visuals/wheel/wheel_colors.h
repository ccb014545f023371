#pragma once

#include "format/entries/entry_values.h"

namespace pirouette {

PIROUETTE_EXPORT const QList<QColor> &defaultWheelPalette();

/// A `colors` property without what is no colour.
PIROUETTE_EXPORT QList<QColor> paletteFrom(const QVariantList &colors);

/// Fills the invalid colours from the palette, in turn, so that each differs from both its neighbours on a ring.
/// An empty palette is the default one.
PIROUETTE_EXPORT QList<QColor> fillRingColors(QList<QColor> colors, const QList<QColor> &palette);

/// The colour of each entry's segment: its own, or one from the palette.
PIROUETTE_EXPORT QList<QColor> segmentColors(const format::Entries &entries, const QList<QColor> &palette = {});

/// White or a dark ink, whichever reads well on `background`.
PIROUETTE_EXPORT QColor labelColorOn(const QColor &background);

} // namespace pirouette
