import QtQuick
import Pirouette

/// Shows a scene file, with variables, machines and timelines of its own. Without a size, it has the file's.
PoseItem {
    id: instance

    property url source
    property alias initialVariables: inner.initialVariables
    property alias delegates: inner.delegates
    property alias group: inner.group
    readonly property alias variables: inner.variables
    readonly property alias status: inner.status
    readonly property alias errorString: inner.errorString

    signal sent(string name)
    signal variableChanged(string name, var value)

    function item(name: string): Item {
        return inner.item(name);
    }

    function timeline(name: string): TimelineDirector {
        return inner.timeline(name);
    }

    function wheel(name: string): DampingWheel {
        return inner.wheel(name);
    }

    function machine(name: string): MotionMachine {
        return inner.machine(name);
    }

    function send(name: string): void {
        inner.send(name);
    }

    function reload(): void {
        inner.reload();
    }

    implicitWidth: inner.implicitWidth
    implicitHeight: inner.implicitHeight

    PirouetteInnerScene {
        id: inner

        anchors.fill: parent
        source: instance.source
        onSent: name => instance.sent(name)
        onVariableChanged: (name, value) => instance.variableChanged(name, value)
    }
}
