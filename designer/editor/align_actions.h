#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// Lines up the selected items as they stand on the stage. Each is one undo step, which in Animate sets keys.
class AlignActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT

public:
    using EditorClient::EditorClient;

    /// On the left or top edge (`share` 0), the middle (0.5) or the far edge (1) of the rectangle round them all. One
    /// item alone goes by its group, or by the scene.
    Q_INVOKABLE void align(Qt::Orientation axis, double share);
    /// Makes the gaps between them equal. The first and the last stay.
    Q_INVOKABLE void distribute(Qt::Orientation axis);

private:
    /// By id, how far each goes along the scene's axis.
    using Shifts = QList<std::pair<QString, double>>;

    void shift(const QString &label, Qt::Orientation axis, const Shifts &shifts);
};

} // namespace pirouette::designer
