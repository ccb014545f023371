import QtQuick

Text {
    x: 24
    color: "#a9cfc2"
    font { pixelSize: 13; weight: Font.DemiBold; letterSpacing: 1; capitalization: Font.AllUppercase }
}
