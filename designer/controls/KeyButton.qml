import Pirouette.Designer
import QtQuick

/// Adds or removes a property's key at the playhead. It is filled on a key, and coloured if the property has any.
IconButton {
    /// Of the property.
    required property string label
    /// One of Keying's states.
    required property int keying

    implicitWidth: Theme.iconSize
    visible: keying !== Keying.Unkeyable
    iconName: keying === Keying.KeyedHere ? "keyFilled" : "key"
    iconSize: 14
    iconColor: keying !== Keying.NotKeyed ? Theme.animate : hovered ? Theme.text : Theme.textFaint
    text: (keying === Keying.KeyedHere ? qsTr("Remove this key of %1") : qsTr("Key %1 here")).arg(label)
}
