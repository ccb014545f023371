#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

struct VariableRow {
    Q_GADGET
    Q_PROPERTY(QString variableId MEMBER variableId)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString type MEMBER type)
    Q_PROPERTY(QVariant value MEMBER value)
    Q_PROPERTY(double smoothing MEMBER smoothing)

public:
    bool operator==(const VariableRow &) const = default;

    QString variableId;
    QString name;
    QString type;
    QVariant value;
    double smoothing = 0;
};

/// The scene's variables, with the values that they start with.
class VariableList : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *variables READ variables CONSTANT FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *variables() { return &m_variables; }

    /// `type` is as in a scene file.
    Q_INVOKABLE void add(const QString &type);
    Q_INVOKABLE void rename(const QString &id, const QString &name);
    Q_INVOKABLE void setValue(const QString &id, const QVariant &value);
    Q_INVOKABLE void setSmoothing(const QString &id, double ms);
    Q_INVOKABLE void remove(const QString &id);

protected:
    void follow(const Change &change) override;

private:
    void edit(const QString &id, const std::function<void(format::Variable &)> &change);

    Rows<VariableRow> m_variables{this};
};

} // namespace pirouette::designer
