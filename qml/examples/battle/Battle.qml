import QtQuick
import Pirouette

/// One attack, made in the designer, played for whichever two fighters are clicked, any number at once.
Item {
    id: root

    readonly property var fighters: [blue, teal, coral, amber]
    property Fighter attacker: null

    function choose(fighter: Fighter): void {
        if (attacker) {
            if (attacker !== fighter)
                strike(attacker, fighter);
            attacker = null;
        } else if (fighter.health > 0 && !fighter.attack) {
            attacker = fighter;
        }
    }

    function strike(actor: Fighter, victim: Fighter): void {
        actor.attack = attack.play({ actor: actor.body, victim: victim.body, flash: victim.flash });
        actor.attack.then(() => {
            actor.attack = null;
            actor.speaking = false;
        });
    }

    function fighterOf(body: Item): Fighter {
        return fighters.find(fighter => fighter.body === body);
    }

    width: 960
    height: 540

    MotionGroup {
        id: battle
    }

    TimelineDirector {
        id: attack

        source: "attack.pirouette"
        timelineName: "attack"
        group: battle
        onMarkerReached: (name, payload, run) => {
            if (name === "taunt") {
                root.fighterOf(run.reference("actor")).speaking = true;
            } else if (name === "hit") {
                // This marker is essential, so a skipped attack does its damage too.
                const victim = root.fighterOf(run.reference("victim"));
                victim.health = Math.max(0, victim.health - payload.damage);
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        gradient: Gradient {
            GradientStop { position: 0; color: "#1c1850" }
            GradientStop { position: 0.38; color: "#8a44a0" }
            GradientStop { position: 0.381; color: "#35266b" }
            GradientStop { position: 1; color: "#171238" }
        }
    }

    Fighter {
        id: blue

        x: 250
        y: 170
        name: "Blue"
        tint: "#4f8bff"
        taunt: qsTr("Here I come!")
        chosen: root.attacker === blue
        onClicked: root.choose(blue)
    }
    Fighter {
        id: teal

        x: 130
        y: 350
        name: "Teal"
        tint: "#1fc29a"
        taunt: qsTr("Hold still…")
        chosen: root.attacker === teal
        onClicked: root.choose(teal)
    }
    Fighter {
        id: coral

        x: 614
        y: 170
        name: "Coral"
        tint: "#ff5470"
        taunt: qsTr("Too slow!")
        facesLeft: true
        chosen: root.attacker === coral
        onClicked: root.choose(coral)
    }
    Fighter {
        id: amber

        x: 734
        y: 350
        name: "Amber"
        tint: "#f5a623"
        taunt: qsTr("Catch!")
        facesLeft: true
        chosen: root.attacker === amber
        onClicked: root.choose(amber)
    }

    Text {
        x: 28
        y: 32
        color: "white"
        font.pixelSize: 18
        text: {
            if (root.attacker)
                return qsTr("Whom does %1 attack?").arg(root.attacker.name);
            return root.fighters.some(fighter => fighter.speaking)
                    ? qsTr("Click the speech to go on, or start another attack.") : qsTr("Click an attacker.");
        }
    }

    Row {
        x: root.width - width - 24
        y: 24
        spacing: 12

        BattleButton {
            objectName: "skip"
            text: qsTr("Skip")
            enabled: root.fighters.some(fighter => fighter.attack)
            onClicked: root.fighters.forEach(fighter => fighter.attack?.complete())
        }
        BattleButton {
            objectName: "pause"
            text: qsTr("Pause")
            onClicked: battle.paused = true
        }
    }

    // Pausing is apart from waiting, so a speech is still there afterwards.
    Rectangle {
        anchors.fill: parent
        z: 2
        visible: battle.paused
        color: "#c0100c2c"

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
        Column {
            anchors.centerIn: parent
            spacing: 16

            Text {
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Paused")
                color: "white"
                font.pixelSize: 36
                font.bold: true
            }
            BattleButton {
                objectName: "resume"
                width: 200
                text: qsTr("Resume")
                onClicked: battle.paused = false
            }
            BattleButton {
                objectName: "heal"
                width: 200
                text: qsTr("Heal everyone")
                onClicked: root.fighters.forEach(fighter => fighter.health = 100)
            }
        }
    }
}
