import QtQuick

/// An Item that can also flip, tilt and stretch, all about its transform origin.
Item {
    id: root

    /// Stretches along one axis, on top of `scale`. -1 mirrors.
    property real xScale: 1
    property real yScale: 1
    /// Degrees about the horizontal axis (a tilt) and the vertical one (a card flip).
    property real xRotation: 0
    property real yRotation: 0

    transform: [
        Scale {
            id: stretch

            // Item.TransformOrigin counts a grid of three by three, row by row.
            origin.x: root.width * (root.transformOrigin % 3) / 2
            origin.y: root.height * Math.floor(root.transformOrigin / 3) / 2
            xScale: root.xScale
            yScale: root.yScale
        },
        Rotation {
            origin: stretch.origin
            axis: Qt.vector3d(1, 0, 0)
            angle: root.xRotation
        },
        Rotation {
            origin: stretch.origin
            axis: Qt.vector3d(0, 1, 0)
            angle: root.yRotation
        }
    ]
}
