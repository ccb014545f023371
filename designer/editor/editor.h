#pragma once

#include "document/document.h"
#include "document/item_index.h"
#include "editor/cast.h"
#include "editor/change.h"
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
    Q_PROPERTY(int selectedItemCount READ selectedItemCount NOTIFY selectionChanged FINAL)
    /// The item that the inspector shows: the last that was selected, or empty.
    Q_PROPERTY(QString currentItem READ currentItem NOTIFY selectionChanged FINAL)
    Q_PROPERTY(bool partsSelected READ partsSelected NOTIFY selectionChanged FINAL)
    Q_PROPERTY(bool inTimeline READ inTimeline NOTIFY selectionChanged FINAL)
    /// The timeline that Animate edits. Empty only when the scene has none.
    Q_PROPERTY(QString timelineId READ timelineId WRITE setTimelineId NOTIFY timelineIdChanged FINAL)
    /// The MotionScene that Design and Animate show. Play has its own.
    Q_PROPERTY(pirouette::MotionScene *stage READ stage WRITE setStage NOTIFY stageChanged FINAL)

public:
    enum Mode { Design, Animate, Play };
    Q_ENUM(Mode)

    using TimelineEdit = std::function<void(format::Timeline &)>;

    explicit Editor(QObject *parent = nullptr);

    Document *document() { return &m_document; }
    const format::Scene &scene() const { return m_scene; }
    const ItemIndex &items() const { return m_items; }
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool animating() const { return m_mode == Animate; }
    MotionScene *stage() const { return m_stage; }
    void setStage(MotionScene *stage);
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

    /// Has no id while the scene has no timeline.
    const format::Timeline &timeline() const { return m_timeline; }
    QString timelineId() const { return m_timeline.id; }
    void setTimelineId(const QString &id);
    /// Changes the current timeline in one undo step. A scene that has none is given one. With a `gesture`, the steps
    /// of one drag merge, and `edit` gets the timeline as it was before the drag.
    void editTimeline(const QString &label, const TimelineEdit &edit, const QString &gesture = {});
    /// The same timeline in a scene that is being edited.
    format::Timeline &timelineIn(format::Scene &scene) const;

    /// One undo step that also removes the triggers of what `remove` takes away, and tells the user if there were any.
    void removeWithTriggers(const QString &label, const Document::Edit &remove);

    const Cast &cast() const { return m_cast; }
    /// Previews the timeline with these items for its reference keys.
    void setSubstitutes(const QMap<QString, QString> &substitutes);
    /// Where `tracks` alone take the item's centre at each of `times`, in the scene's coordinates.
    QPolygonF trace(const format::Timeline &tracks, const QString &itemId, const QList<double> &times);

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
    void selectionChanged();
    void timelineIdChanged();
    void stageChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followDocument(bool replaced);
    void takeTimeline(const QString &id);
    void announce(Change::Types types);

    Document m_document;
    Transport m_transport;
    StagePreview m_preview;
    QPointer<MotionScene> m_stage;
    /// The document's, as last announced.
    format::Scene m_scene;
    QUrl m_baseUrl;
    ItemIndex m_items;
    format::Timeline m_timeline;
    Mode m_mode = Design;
    Selection m_selection;
    QSet<QString> m_selectedItems;
    Cast m_cast;
    Change m_unannounced;
    bool m_gathering = false;
};

} // namespace pirouette::designer
