#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"
#include "panels/machines/graph_shapes.h"

namespace pirouette::designer {

/// A state's box, or that of any state, whose id is "*".
struct StateBoxRow {
    Q_GADGET
    Q_PROPERTY(QString stateId MEMBER stateId)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QPointF centre MEMBER centre)
    Q_PROPERTY(bool initial MEMBER initial)
    Q_PROPERTY(bool selected MEMBER selected)
    Q_PROPERTY(bool unreachable MEMBER unreachable)

public:
    bool operator==(const StateBoxRow &) const = default;

    QString stateId;
    QString name;
    QPointF centre;
    bool initial = false;
    bool selected = false;
    bool unreachable = false;
};

struct TransitionLabelRow {
    Q_GADGET
    Q_PROPERTY(QString transitionId MEMBER transitionId)
    Q_PROPERTY(QString way MEMBER way)
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(QPointF centre MEMBER centre)
    Q_PROPERTY(bool selected MEMBER selected)

public:
    bool operator==(const TransitionLabelRow &) const = default;

    QString transitionId;
    /// "off → on"
    QString way;
    QString sentence;
    QPointF centre;
    bool selected = false;
};

/// The current machine as boxes and arrows, and the machines that there are.
class MachineGraph : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// As choices.
    Q_PROPERTY(QVariantList machines MEMBER m_machines NOTIFY changed FINAL)
    Q_PROPERTY(QString machineName MEMBER m_machineName NOTIFY changed FINAL)
    Q_PROPERTY(pirouette::designer::RowModel *boxes READ boxes CONSTANT FINAL)
    Q_PROPERTY(pirouette::designer::RowModel *labels READ labels CONSTANT FINAL)
    Q_PROPERTY(QSizeF boxSize READ boxSize CONSTANT FINAL)
    Q_PROPERTY(QSizeF extent READ extent NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *boxes() { return &m_boxes; }
    RowModel *labels() { return &m_labels; }
    static QSizeF boxSize() { return stateBoxSize; }
    QSizeF extent() const { return m_shapes.extent; }
    const GraphShapes &shapes() const { return m_shapes; }
    /// Of the selected transition, or -1.
    qsizetype selectedArrow() const { return m_selectedArrow; }

    Q_INVOKABLE QString boxAt(QPointF point) const { return m_shapes.boxAt(point); }
    Q_INVOKABLE QPointF freePlace() const { return m_shapes.freePlace(); }

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    QVariantList m_machines;
    QString m_machineName;
    GraphShapes m_shapes;
    qsizetype m_selectedArrow = -1;
    Rows<StateBoxRow> m_boxes{this};
    Rows<TransitionLabelRow> m_labels{this};
};

} // namespace pirouette::designer
