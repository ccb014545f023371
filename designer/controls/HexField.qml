import Pirouette.Designer
import QtQuick

/// A colour as text: hexadecimal digits, with or without "#", or a name.
LineField {
    required property color shown

    signal picked(color value)

    value: shown.toString().toUpperCase()
    onEdited: typed => {
        const bare = typed.trim();
        const parsed = Colors.parse(/^[0-9a-f]+$/i.test(bare) ? "#" + bare : bare);
        if (parsed !== undefined)
            picked(parsed);
    }
}
