import QtQuick
import QtQuick.Shapes
import Pirouette

/// An ellipse that can be posed, with a gradient from `color` to `gradientColor`.
PoseItem {
    id: oval

    property color color: "#7c6cff"
    /// "none", "vertical" or "horizontal".
    property string gradient: "none"
    property color gradientColor: "#3ec9f5"
    property real borderWidth: 0
    property color borderColor: "#ffffff"
    /// The border shows between these shares of its length, clockwise from the top.
    property real trimStart: 0
    property real trimEnd: 1

    width: 120
    height: 120

    Shape {
        id: shape

        readonly property real stroke: Math.min(oval.borderWidth, oval.width / 2, oval.height / 2)
        /// Of the middle of the border, whose outer edge touches the item's sides.
        readonly property real radiusX: (oval.width - stroke) / 2
        readonly property real radiusY: (oval.height - stroke) / 2

        /// The angle of a PathAngleArc at which the border has come that share of its way.
        function angleAt(share: real): real {
            if (share <= 0 || share >= 1)
                return share <= 0 ? -90 : 270;
            const steps = 120;
            const lengths = [0];
            for (let step = 0; step < steps; ++step) {
                const turn = (step + 0.5) / steps * 2 * Math.PI;
                lengths.push(lengths[step] + Math.hypot(radiusX * Math.cos(turn), radiusY * Math.sin(turn)));
            }
            const wanted = share * lengths[steps];
            const after = lengths.findIndex(length => length > wanted);
            return after < 0 ? 270 : (after - (lengths[after] - wanted) / (lengths[after] - lengths[after - 1])) / steps * 360 - 90;
        }

        anchors.fill: parent
        // From Qt 6.6 on, this renderer gives smooth edges in a window without multisampling.
        Component.onCompleted: {
            const [setting, choice] = ["preferredRendererType", "CurveRenderer"];
            if (setting in shape)
                shape[setting] = Shape[choice];
        }

        ShapePath {
            strokeWidth: -1
            strokeColor: "transparent"
            fillColor: oval.color
            fillGradient: oval.gradient === "none" ? null : ramp

            PathAngleArc {
                centerX: oval.width / 2
                centerY: oval.height / 2
                radiusX: shape.radiusX
                radiusY: shape.radiusY
                sweepAngle: 360
            }
        }
        ShapePath {
            strokeWidth: shape.stroke > 0 && border.sweepAngle !== 0 ? shape.stroke : -1
            strokeColor: strokeWidth > 0 ? oval.borderColor : "transparent"
            fillColor: "transparent"
            capStyle: ShapePath.FlatCap

            PathAngleArc {
                id: border

                centerX: oval.width / 2
                centerY: oval.height / 2
                radiusX: shape.radiusX
                radiusY: shape.radiusY
                startAngle: shape.angleAt(oval.trimStart)
                sweepAngle: shape.angleAt(oval.trimEnd) - startAngle
            }
        }
    }

    LinearGradient {
        id: ramp

        x2: oval.gradient === "horizontal" ? oval.width : 0
        y2: oval.gradient === "horizontal" ? 0 : oval.height

        GradientStop {
            position: 0
            color: oval.color
        }
        GradientStop {
            position: 1
            color: oval.gradientColor
        }
    }
}
