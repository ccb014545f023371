#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// What menus and tool bars do to machines. Each is one undo step, and leaves what it made selected.
class MachineActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT

public:
    using EditorClient::EditorClient;

    /// Each gives the selected item a machine that works, and poses its first state. Several items are grouped first.
    Q_INVOKABLE void addPointerStates();
    Q_INVOKABLE void addSwitchStates();

    Q_INVOKABLE void addMachine();
    /// To the current machine, which is made if there is none. `place` is its centre in the graph.
    Q_INVOKABLE void addState(QPointF place);
    /// `from` may be "*".
    Q_INVOKABLE void connectStates(const QString &from, const QString &to);
    Q_INVOKABLE void moveState(const QString &id, QPointF place);
    /// Of a machine or a state.
    Q_INVOKABLE void rename(const QString &id, const QString &name);
    /// A machine, a state or a transition.
    Q_INVOKABLE void remove(const QString &id);

private:
    void addStates(const QString &label, QString (*add)(format::Scene &, const QString &), const QString &advice);
    void editAndSelect(const QString &label, const std::function<QString(format::Scene &)> &change);
};

} // namespace pirouette::designer
