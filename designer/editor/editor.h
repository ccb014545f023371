#pragma once

#include "document/document.h"
#include "document/item_index.h"
#include "document/logic/named_parts.h"
#include "editor/cast.h"
#include "editor/change.h"
#include "editor/sound_preview.h"
#include "editor/sound_shelf.h"
#include "editor/stage_preview.h"
#include "editor/transport.h"
#include "scene/motion_scene.h"

#include <QPointer>

namespace pirouette::designer {

/// What is selected. It names only what exists.
struct Selection {
    /// Ids, in the order in which they were picked.
    QStringList items;
    /// Clips, keys and markers of the current timeline.
    PartIds parts;
    /// Whether the user last worked in the timeline, so that the Edit menu is for parts even while none is selected.
    bool inTimeline = false;
};

/// What the panels share: the document, and the state around it that is neither saved nor undone. It works out each
/// change once, brings the stage up to date, and then announces it.
class Editor : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::Document *document READ document CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::Transport *transport READ transport CONSTANT FINAL)
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged FINAL)
    /// Whether changes set keys: in Animate, and in Interact while a state is selected.
    Q_PROPERTY(bool animating READ animating NOTIFY animatingChanged FINAL)
    /// The machine that Interact shows, which is empty only when the scene has none; and its selected state or
    /// transition, if any.
    Q_PROPERTY(QString machineId READ machineId NOTIFY machineSelectionChanged FINAL)
    Q_PROPERTY(QString machinePart READ machinePart NOTIFY machineSelectionChanged FINAL)
    /// The name of the state that changes go to, or empty.
    Q_PROPERTY(QString posedStateName READ posedStateName NOTIFY animatingChanged FINAL)
    /// Whether the user lets this scene's custom items run their previews. Another scene has to be allowed anew.
    Q_PROPERTY(bool previewsAllowed READ previewsAllowed WRITE setPreviewsAllowed NOTIFY stageChanged FINAL)
    Q_PROPERTY(int selectedItemCount READ selectedItemCount NOTIFY selectionChanged FINAL)
    /// The item that the inspector shows: the last that was selected, or empty.
    Q_PROPERTY(QString currentItem READ currentItem NOTIFY selectionChanged FINAL)
    Q_PROPERTY(bool partsSelected READ partsSelected NOTIFY selectionChanged FINAL)
    Q_PROPERTY(bool inTimeline READ inTimeline NOTIFY selectionChanged FINAL)
    /// The timeline that Animate edits, or that of the posed state. Else it is empty only when the scene has none.
    Q_PROPERTY(QString timelineId READ timelineId WRITE setTimelineId NOTIFY timelineIdChanged FINAL)
    /// Whether typed sizes and the stage's handles keep an item's proportions.
    Q_PROPERTY(bool proportionsLocked MEMBER m_proportionsLocked NOTIFY proportionsLockedChanged FINAL)
    /// Whether the stage shows a trial, and so not the scene that the panels know.
    Q_PROPERTY(bool showsTrial MEMBER m_showsTrial NOTIFY showsTrialChanged FINAL)
    /// The MotionScene that Design and Animate show. Play has its own.
    Q_PROPERTY(pirouette::MotionScene *stage READ stage WRITE setStage NOTIFY stageChanged FINAL)

public:
    enum Mode { Design, Animate, Play, Interact };
    Q_ENUM(Mode)

    using TimelineEdit = std::function<void(format::Timeline &)>;

    explicit Editor(QObject *parent = nullptr);

    Document *document() { return &m_document; }
    const format::Scene &scene() const { return m_scene; }
    const ItemIndex &items() const { return m_items; }
    /// Worked out when it is first asked for after an edit.
    const NamedParts &parts();
    /// Null unless the item is a component that could be read.
    const format::Scene *componentOf(const format::Item &item) const;
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool animating() const { return m_mode == Animate || posedState(); }
    MotionScene *stage() const { return m_stage; }
    void setStage(MotionScene *stage);
    bool previewsAllowed() const { return m_previewsAllowed; }
    void setPreviewsAllowed(bool allowed);
    bool proportionsLocked() const { return m_proportionsLocked; }

    Transport *transport() { return &m_transport; }
    double playhead() const { return m_transport.time(); }

    const Selection &selection() const { return m_selection; }
    int selectedItemCount() const { return static_cast<int>(m_selection.items.size()); }
    QString currentItem() const { return m_selection.items.value(m_selection.items.size() - 1); }
    bool isSelected(const QString &itemId) const { return m_selectedItems.contains(itemId); }
    bool partsSelected() const { return !m_selection.parts.isEmpty(); }
    bool inTimeline() const { return m_selection.inTimeline; }
    void select(Selection selection);
    /// These alone, and no parts.
    Q_INVOKABLE void selectItems(const QStringList &ids) { select({.items = ids}); }
    /// Also selects the items that the parts move, so that the stage shows their paths.
    void selectParts(const PartIds &ids);

    QString machineId() const { return m_machineId; }
    QString machinePart() const { return m_machinePart; }
    /// A machine, a state or a transition.
    Q_INVOKABLE void selectInMachine(const QString &id);
    QString posedStateName() const { return posedState() ? posedState()->name : QString(); }

    /// Has no id while the scene has no timeline.
    const format::Timeline &timeline() const { return m_timeline; }
    QString timelineId() const { return m_timeline.id; }
    void setTimelineId(const QString &id);
    /// Changes the current timeline in one undo step. A scene that has none is given one. With a `gesture`, the steps
    /// of one drag merge, and `edit` gets the timeline as it was before the drag.
    void editTimeline(const QString &label, const TimelineEdit &edit, const QString &gesture = {});
    /// One undo step that selects the parts which `add` makes. False if it makes none.
    bool addParts(const QString &label, const std::function<PartIds(format::Scene &)> &add);
    /// The same timeline in a scene that is being edited.
    format::Timeline &timelineIn(format::Scene &scene) const;

    /// As `Document::edit`, for triggers, machines and bindings. It refuses, and says why, what a file could not hold.
    bool editLogic(const QString &label, const Document::Edit &change, const QString &mergeKey = {});
    /// One undo step that also removes whatever needs what `change` takes away, and tells the user of it. `apartFrom`
    /// is as for `lossesBetween`.
    void remove(const QString &label, const Document::Edit &change, const QStringList &apartFrom = {});
    /// The telling alone, after an edit.
    void tellOfLosses(const Work &before, const QStringList &apartFrom);

    SoundShelf &sounds() { return m_sounds; }
    /// The path in the scene of a sound that the user has picked. Empty, after a message, if it cannot be played.
    QString admitSound(const QUrl &url);
    /// What a field of the scene gets for a control's value. Nothing, after a message, for a sound or a path that is no
    /// good.
    std::optional<QVariant> admit(const format::Field &field, const QVariant &value);

    const Cast &cast() const { return m_cast; }
    /// Previews the timeline with these items for its reference keys.
    void setSubstitutes(const QMap<QString, QString> &substitutes);
    /// Poses the stage by `tracks` alone at each of `times`, and calls `look` there. Then it shows the playhead again.
    void sample(const format::Timeline &tracks, const QList<double> &times, const std::function<void()> &look);
    /// Shows another version of the scene on the stage, until endTrial(). The document and the panels know nothing of
    /// it.
    void showTrial(const format::Scene &trial, const QString &timelineId, double time);
    void endTrial();

    /// Announces all that `steps` changes as one change, when it has run.
    void together(const std::function<void()> &steps);

    /// Ends the typing in whichever field has the focus, so that the document has its text.
    Q_INVOKABLE static void finishTyping();

    /// Shows a passing note.
    Q_INVOKABLE void inform(const QString &text) { emit messageShown(text, false); }
    /// Shows a failure until it is dismissed.
    Q_INVOKABLE void complain(const QString &text) { emit messageShown(text, true); }
    /// Tells the user that a name which application code may use has changed.
    void warnOfRename(const QString &before, const QString &after);

signals:
    /// The stage already shows it.
    void changed(const pirouette::designer::Change &change);
    void messageShown(const QString &text, bool failure);

    // For QML's bindings. Each comes just before the `changed` that tells of it.
    void edited();
    void modeChanged();
    void animatingChanged();
    void selectionChanged();
    void machineSelectionChanged();
    void timelineIdChanged();
    void stageChanged();
    void proportionsLockedChanged();
    void showsTrialChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followDocument(bool replaced);
    const format::State *posedState() const;
    void showScene();
    void takeTimeline(const QString &id);
    void announce(Change::Types types);

    Document m_document;
    Transport m_transport;
    StagePreview m_preview;
    SoundShelf m_sounds;
    SoundPreview m_soundPreview;
    QPointer<MotionScene> m_stage;
    /// The document's, as last announced.
    format::Scene m_scene;
    QUrl m_baseUrl;
    ItemIndex m_items;
    format::Timeline m_timeline;
    Mode m_mode = Design;
    Selection m_selection;
    QSet<QString> m_selectedItems;
    QString m_machineId;
    QString m_machinePart;
    std::optional<NamedParts> m_parts;
    bool m_previewsAllowed = false;
    bool m_proportionsLocked = false;
    bool m_showsTrial = false;
    Cast m_cast;
    Change m_unannounced;
    bool m_gathering = false;
};

} // namespace pirouette::designer
