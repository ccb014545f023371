#pragma once

#include "document/timeline/timeline_queries.h"
#include "editor/editor.h"
#include "editor/stage_preview.h"
#include "editor/transport.h"
#include "panels/inspector/part_inspection.h"
#include "panels/references/reference_list.h"
#include "panels/stage/motion_path.h"
#include "panels/timeline/lane_layout.h"
#include "panels/timeline/part_commands.h"
#include "panels/timeline/timeline_list.h"

namespace pirouette::designer {

/// Animate mode: the current timeline, which of its parts are selected, and the models that its panels show.
class TimelineController : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::Editor *editor READ editor WRITE setEditor NOTIFY editorChanged REQUIRED FINAL)
    /// Whether the editor is in Animate mode.
    Q_PROPERTY(bool active READ active NOTIFY activeChanged FINAL)
    /// Whether any clip, key or marker is selected.
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY selectionChanged FINAL)
    Q_PROPERTY(pirouette::designer::TimelineList *timelines READ timelines CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::Transport *transport READ transport CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::LaneLayout *layout READ layout CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::PartCommands *commands READ commands CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::PartInspection *inspection READ inspection CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::ReferenceList *references READ references CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::MotionPath *path READ path CONSTANT FINAL)

public:
    using Change = std::function<void(format::Timeline &)>;

    explicit TimelineController(QObject *parent = nullptr);
    ~TimelineController() override;

    Editor *editor() const { return m_editor; }
    void setEditor(Editor *editor);
    bool active() const { return m_editor && m_editor->mode() == Editor::Animate; }
    TimelineList *timelines() { return &m_timelines; }
    Transport *transport() { return &m_transport; }
    LaneLayout *layout() { return &m_layout; }
    PartCommands *commands() { return &m_commands; }
    PartInspection *inspection() { return &m_inspection; }
    ReferenceList *references() { return &m_references; }
    MotionPath *path() { return &m_path; }
    StagePreview &preview() { return m_preview; }

    const format::Scene &scene() const;
    /// Has no id while the scene has no timeline.
    const format::Timeline &timeline() const { return m_timeline; }
    QStringList selectedItems() const { return m_editor ? m_editor->selection() : QStringList(); }
    /// What a person calls a target or a place: its key, else its item's name.
    QString nameOf(const format::Operand &operand) const;

    /// Changes the current timeline in one undo step. With a `gesture`, the steps of one drag merge, and `change` gets
    /// the timeline as it was before the drag.
    void edit(const QString &label, const Change &change, const QString &gesture = {});
    /// The current timeline in a scene that is being edited. A scene that has none is given one.
    format::Timeline &timelineIn(format::Scene &scene) const;

    const PartIds &selection() const { return m_selection; }
    bool hasSelection() const { return !m_selection.isEmpty(); }
    /// Also selects the items that the parts move, so that the stage shows their paths.
    void select(const PartIds &ids);
    /// Selects an item, or with `toggle` adds or removes it, and no parts.
    Q_INVOKABLE void pickItem(const QString &itemId, bool toggle);
    /// Whether the timeline, not the stage, was worked in last.
    bool hasAttention() const { return m_attention; }

    /// Tells the user that a name which application code may use has changed.
    void warnOfRename(const QString &before, const QString &after) const;

signals:
    void editorChanged();
    void activeChanged();
    void selectionChanged();
    /// The timeline, or an item that it may name, has changed. Not emitted outside Animate.
    void changed();

private:
    void refresh();
    void startAfresh();
    void followItemSelection();
    void setSelection(const PartIds &ids);

    QPointer<Editor> m_editor;
    format::Timeline m_timeline;
    QList<format::Item> m_items;
    QHash<QString, QString> m_itemNames;
    PartIds m_selection;
    bool m_attention = false;
    bool m_selecting = false;
    bool m_sceneIsChanging = false;

    StagePreview m_preview{*this};
    TimelineList m_timelines{*this};
    Transport m_transport{*this};
    LaneLayout m_layout{*this};
    PartCommands m_commands{*this};
    PartInspection m_inspection{*this};
    ReferenceList m_references{*this};
    MotionPath m_path{*this};
};

} // namespace pirouette::designer
