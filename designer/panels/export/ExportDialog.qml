import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Pirouette.Designer

/// The three ways out of the designer: loading the scene file, QML, and pictures.
ModalDialog {
    id: root

    required property Editor editor
    /// "snippet", "qml" or "pictures".
    property string page: "snippet"
    /// The last subject. It is offered again, since its file is too.
    property string rendered
    readonly property ExportPathRow pathRow: page === "qml" ? qmlPath : picturePath
    /// Asked again after each export, which changes the message.
    readonly property bool replaces: page !== "snippet" && pathRow.typed !== "" && worker.message !== undefined
                                     && worker.exists(pathRow.path)

    function act(): void {
        rendered = page === "pictures" ? settings.subject : rendered;
        if (page === "snippet")
            worker.copySnippet();
        else if (page === "qml")
            worker.writeQml(qmlPath.path);
        else
            worker.render(picturePath.path, settings.subject, settings.fps, settings.pixelWidth,
                            settings.seconds * 1000, settings.holdSeconds * 1000);
    }

    objectName: "exportDialog"
    title: qsTr("Export")
    closePolicy: worker.busy ? T.Popup.NoAutoClose : T.Popup.CloseOnEscape
    onPageChanged: worker.clearMessage()
    onAboutToShow: {
        worker.refresh();
        qmlPath.suggest();
        picturePath.suggest();
        settings.pixelWidth = Math.min(8192, worker.sceneSize.width);
        const named = value => worker.subjects.find(subject => subject.value === value);
        settings.subject = (named(rendered) ?? named("timeline=" + editor.timelineId) ?? worker.subjects[0])?.value ?? "";
    }

    buttons: [
        TextButton {
            objectName: "exportClose"
            text: worker.busy ? qsTr("Cancel") : qsTr("Close")
            onClicked: worker.busy ? worker.cancel() : root.close()
        },
        TextButton {
            objectName: "exportAction"
            primary: true
            enabled: !worker.busy && (root.page === "snippet" || root.pathRow.typed.trim() !== "")
                     && (root.page !== "pictures" || settings.possible)
            text: {
                if (root.page === "snippet")
                    return qsTr("Copy");
                if (root.page === "qml")
                    return root.replaces ? qsTr("Replace the file") : qsTr("Export");
                return root.replaces ? qsTr("Render and replace") : qsTr("Render");
            }
            onClicked: root.act()
        }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.large

        Exporter {
            id: worker

            objectName: "exporter"
            editor: root.editor
        }
        Shortcut {
            sequence: "Escape"
            enabled: worker.busy
            onActivated: worker.cancel()
        }
        Segmented {
            objectName: "exportPage"
            enabled: !worker.busy
            choices: [
                { value: "snippet", text: qsTr("Load the scene"), icon: "file" },
                { value: "qml", text: qsTr("QML file"), icon: "code" },
                { value: "pictures", text: qsTr("Video and pictures"), icon: "film" }
            ]
            value: root.page
            Layout.preferredWidth: 620
            Layout.fillWidth: true
            onEdited: value => root.page = value
        }
        Caption {
            text: {
                if (root.page === "qml")
                    return qsTr("QML to keep and change by hand. It needs only Qt Quick and Pirouette, and its files "
                                + "are copied beside it. Changes to it do not come back to the designer.");
                if (root.page === "pictures")
                    return qsTr("Plays one timeline or wheel, with what its triggers start, and records it. "
                                + "MP4 and WebM have its sound.");
                const saved = root.editor.document.filePath !== "" && !root.editor.document.modified;
                return qsTr("Your application loads the scene file, so you can go on editing it here.") + " "
                        + (saved ? qsTr("Put this beside the file.") : qsTr("Save the scene, and put this beside it."));
            }
            color: Theme.textMuted
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignTop
            Layout.preferredWidth: 620
            Layout.preferredHeight: 32
            Layout.fillWidth: true
        }
        ColumnLayout {
            spacing: Theme.medium
            enabled: !worker.busy
            Layout.preferredHeight: 300
            Layout.fillHeight: true

            CodeView {
                objectName: "exportCode"
                visible: root.page !== "pictures"
                text: root.page === "qml" ? worker.preview : worker.snippet
                Layout.fillWidth: true
                Layout.fillHeight: true
            }
            ExportPathRow {
                id: qmlPath

                objectName: "exportQmlPath"
                visible: root.page === "qml"
                exporter: worker
                suffix: "qml"
            }
            RenderSettings {
                id: settings

                visible: root.page === "pictures"
                exporter: worker
                Layout.fillHeight: false
            }
            ExportPathRow {
                id: picturePath

                objectName: "exportPicturePath"
                visible: root.page === "pictures"
                exporter: worker
                suffix: settings.suffix
                Layout.fillHeight: false
            }
            Item {
                visible: root.page === "pictures"
                Layout.fillHeight: true
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: 32

            Caption {
                objectName: "exportMessage"
                anchors.fill: parent
                text: worker.busy ? qsTr("Rendering… %1%").arg(Math.round(worker.progress * 100)) : worker.message
                color: worker.failed ? Theme.danger : worker.flawed ? Theme.animate : worker.busy || worker.cancelled ? Theme.textMuted : Theme.live
                wrapMode: Text.Wrap
                verticalAlignment: Text.AlignTop
            }
            Rectangle {
                anchors.bottom: parent.bottom
                visible: worker.busy
                width: parent.width
                height: Theme.small
                radius: Theme.tiny
                color: Theme.field
                Accessible.role: Accessible.ProgressBar
                Accessible.name: qsTr("Rendering")

                Rectangle {
                    width: parent.width * worker.progress
                    height: parent.height
                    radius: parent.radius
                    color: Theme.accent
                }
            }
        }
    }
}
