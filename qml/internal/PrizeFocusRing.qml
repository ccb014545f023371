import QtQuick

/// Shows that the keyboard has brought the focus to a wheel, a reel or a grid.
Rectangle {
    required property PrizeHand hand

    visible: hand.needsFocusRing
    color: "transparent"
    border.width: 2
    border.color: hand.control.trimColor
}
