import QtQuick

/// An Item that can also flip, tilt and stretch. These, `rotation` and `scale` all turn about its pivot.
Item {
    id: root

    /// Stretches along one axis, on top of `scale`. -1 mirrors.
    property real xScale: 1
    property real yScale: 1
    /// Degrees about the horizontal axis (a tilt) and the vertical one (a card flip).
    property real xRotation: 0
    property real yRotation: 0
    /// Shares of its width and height. A `transformOrigin` other than Center shifts the pivot by as much.
    property real pivotX: 0.5
    property real pivotY: 0.5
    /// The pivot in its own coordinates. Item.TransformOrigin counts a grid of three by three, row by row.
    readonly property point poseOrigin: Qt.point(root.width * (root.pivotX + (root.transformOrigin % 3 - 1) / 2), root.height * (root.pivotY + (Math.floor(root.transformOrigin / 3) - 1) / 2))

    transform: [
        // Qt turns and scales about the transform origin. This takes the pivot back to where it was.
        Translate {
            readonly property point back: {
                if (root.pivotX === 0.5 && root.pivotY === 0.5)
                    return Qt.point(0, 0);
                const across = root.width * (root.pivotX - 0.5);
                const down = root.height * (root.pivotY - 0.5);
                const turn = root.rotation * Math.PI / 180;
                const cos = root.scale * Math.cos(turn);
                const sin = root.scale * Math.sin(turn);
                return Qt.point(across - across * cos + down * sin, down - across * sin - down * cos);
            }

            x: back.x
            y: back.y
        },
        Scale {
            id: stretch

            origin.x: root.poseOrigin.x
            origin.y: root.poseOrigin.y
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
