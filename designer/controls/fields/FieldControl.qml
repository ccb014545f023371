pragma ComponentBehavior: Bound

import Pirouette.Designer
import QtQuick
import QtQuick.Layouts

/// The control that suits a field, and room for its key button or its binding button.
RowLayout {
    id: root

    required property FieldState field
    /// The control's objectName.
    required property string controlName
    required property bool showsKey
    required property bool showsBinding

    spacing: 0
    Layout.fillWidth: true
    Layout.preferredWidth: 100

    Lazy {
        active: root.field.control !== FieldState.NoControl
        delegate: ({
                [FieldState.Number]: numberField,
                [FieldState.Check]: checkField,
                [FieldState.Color]: colorField,
                [FieldState.Colors]: colorsField,
                [FieldState.Line]: lineField,
                [FieldState.Paragraph]: textBox,
                [FieldState.DropDown]: dropDown,
                [FieldState.Font]: fontField,
                [FieldState.Segments]: segments,
                [FieldState.File]: file,
                [FieldState.Sound]: sound,
                [FieldState.Curve]: curveField,
                [FieldState.Loops]: loopsField
            })[root.field.control] ?? null
    }
    Item {
        id: keySlot

        implicitWidth: 18
        implicitHeight: Theme.controlHeight
        visible: root.showsKey || root.showsBinding

        Lazy {
            active: root.showsBinding

            IconButton {
                id: link

                objectName: "bind." + root.field.name
                x: keySlot.width - width
                implicitWidth: Theme.iconSize
                visible: root.field.bindable
                iconName: "reference"
                iconSize: 12
                iconColor: root.field.binding !== "" ? Theme.live : hovered ? Theme.text : Qt.alpha(Theme.textFaint, 0.7)
                text: root.field.binding !== "" ? qsTr("Follows: %1").arg(root.field.binding) : qsTr("Bind %1").arg(root.field.label)
                onClicked: root.field.bindingWanted(link)
            }
        }
        Lazy {
            active: root.showsKey

            KeyButton {
                objectName: "key." + root.field.name
                x: keySlot.width - width
                y: (keySlot.height - height) / 2
                label: root.field.label
                keying: root.field.keying
                onClicked: root.field.keyToggled()
            }
        }
    }
    Component {
        id: numberField

        NumberField {
            objectName: root.controlName
            label: root.field.label
            prefix: root.field.prefix
            suffix: root.field.unit
            value: root.field.value
            mixed: root.field.mixed
            from: root.field.from
            to: root.field.to
            step: root.field.step
            decimals: root.field.decimals
            Layout.fillWidth: true
            onEdited: number => root.field.set(number)
        }
    }
    Component {
        id: checkField

        CheckField {
            objectName: root.controlName
            text: root.field.label
            tip: root.field.tip
            value: root.field.value ?? false
            mixed: root.field.mixed
            Layout.fillWidth: true
            onEdited: ticked => root.field.set(ticked)
        }
    }
    Component {
        id: colorField

        ColorField {
            objectName: root.controlName
            label: root.field.label
            value: root.field.value ?? "white"
            mixed: root.field.mixed
            Layout.fillWidth: true
            onEdited: picked => root.field.set(picked)
        }
    }
    Component {
        id: colorsField

        ColorsField {
            controlName: root.controlName
            value: root.field.value ?? []
            onEdited: colors => root.field.set(colors)
        }
    }
    Component {
        id: lineField

        LineField {
            objectName: root.controlName
            value: root.field.value ?? ""
            mixed: root.field.mixed
            placeholderText: qsTr("None")
            Accessible.name: root.field.label
            Layout.fillWidth: true
            onEdited: typed => root.field.set(typed)
        }
    }
    Component {
        id: textBox

        TextBox {
            id: words

            objectName: root.controlName
            value: root.field.value ?? ""
            mixed: root.field.mixed
            Accessible.name: root.field.label
            Layout.fillWidth: true
            onEdited: typed => root.field.set(typed)

            Connections {
                target: root.field

                function onFocusWanted(): void {
                    words.forceActiveFocus();
                }
            }
        }
    }
    Component {
        id: dropDown

        ChoiceField {
            objectName: root.controlName
            choices: root.field.choices
            value: root.field.mixed ? undefined : root.field.value
            placeholderText: root.field.mixed ? Theme.mixedText : root.field.value ?? ""
            Accessible.name: root.field.label
            Layout.fillWidth: true
            onEdited: picked => root.field.set(picked)
        }
    }
    Component {
        id: fontField

        FontField {
            objectName: root.controlName
            choices: root.field.choices
            value: root.field.value ?? ""
            mixed: root.field.mixed
            Accessible.name: root.field.label
            Layout.fillWidth: true
            onEdited: family => root.field.set(family)
        }
    }
    Component {
        id: segments

        Segmented {
            objectName: root.controlName
            iconsOnly: true
            choices: root.field.choices
            value: root.field.mixed ? undefined : root.field.value
            Layout.fillWidth: true
            onEdited: picked => root.field.set(picked)
        }
    }
    Component {
        id: file

        RowLayout {
            spacing: Theme.medium

            Caption {
                text: root.field.mixed ? Theme.mixedText : root.field.value || qsTr("None yet")
                color: Theme.textMuted
                elide: Text.ElideLeft
                Layout.fillWidth: true
            }
            TextButton {
                objectName: root.controlName
                text: qsTr("Choose…")
                onClicked: root.field.fileWanted()
            }
            IconButton {
                objectName: root.controlName + ".clear"
                visible: (root.field.value ?? "") !== ""
                iconName: "close"
                iconSize: 14
                text: qsTr("No file")
                onClicked: root.field.set("")
            }
        }
    }
    Component {
        id: sound

        SoundField {
            controlName: root.controlName
            path: root.field.value ?? ""
            mixed: root.field.mixed
            fault: root.field.fault
            onEdited: file => root.field.set(file)
        }
    }
    Component {
        id: curveField

        CurveField {
            objectName: root.controlName
            label: root.field.label
            curve: root.field.value ?? ""
            mixed: root.field.mixed
            Layout.fillWidth: true
            onEdited: curve => root.field.set(curve)
        }
    }
    Component {
        id: loopsField

        RowLayout {
            spacing: Theme.medium

            NumberField {
                objectName: root.controlName
                label: root.field.label
                value: Math.max(root.field.from, root.field.value)
                from: root.field.from
                to: root.field.to
                decimals: 0
                enabled: root.field.value > 0
                Layout.fillWidth: true
                onEdited: loops => root.field.set(loops)
            }
            CheckField {
                objectName: root.controlName + ".endless"
                text: qsTr("Endless")
                value: root.field.value < 0
                onEdited: endless => root.field.set(endless ? -1 : 1)
            }
        }
    }
}
