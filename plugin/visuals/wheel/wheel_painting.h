#pragma once

#include "visuals/wheel/face_layout.h"

class QPainter;

/// The artwork of a prize wheel. Each function draws round the painter's origin, within `radius` pixels of it.
namespace pirouette {

PIROUETTE_EXPORT void paintWheelLabels(QPainter &painter, double radius, const FaceLayout &layout);
void paintWheelFace(QPainter &painter, double radius, const FaceLayout &layout, const QColor &trim);
/// Dims the face but for one wedge, and outlines that.
void paintWheelHighlight(QPainter &painter, double radius, double start, double span, const QColor &trim);
void paintWheelRim(QPainter &painter, double radius, const QColor &body, const QColor &trim);
void paintWheelHub(QPainter &painter, double radius, const QColor &body, const QColor &trim, bool plain);
/// It hangs from the origin.
void paintWheelPointer(QPainter &painter, double radius, const QColor &body, const QColor &trim);

} // namespace pirouette
