#pragma once

#include "panels/timeline/graph/value_plot.h"
#include "panels/timeline/time_canvas.h"

namespace pirouette::designer {

/// Draws the graph's scale, curves, keys, handles and legend, over its ground.
void paintPlot(QPainter &painter, const ValuePlot &plot, const LaneLayout &layout, const LaneStyle &style);

} // namespace pirouette::designer
