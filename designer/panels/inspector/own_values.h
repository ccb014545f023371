#pragma once

#include "controls/row_model.h"
#include "editor/editor_client.h"

namespace pirouette::designer {

/// A component with a value for each of its variables: its own, or else that of its file. Any other item as it is.
format::Item withAllVariables(Editor &editor, format::Item item);

/// Gives the variable of each selected component that has it a value of its own, unless that is its file's.
void setInstanceVariable(Editor &editor, const QString &property, const QVariant &value);

struct OwnValueRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)

public:
    bool operator==(const OwnValueRow &) const = default;

    QString name;
};

/// The properties that the current item, if it is a custom one, passes to the application's QML.
class OwnValues : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pirouette::designer::RowModel *names READ names CONSTANT FINAL)
    Q_PROPERTY(bool hasPreview MEMBER m_hasPreview NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    RowModel *names() { return &m_names; }

    /// `type` is that of a variable.
    Q_INVOKABLE void add(const QString &type);
    Q_INVOKABLE void rename(const QString &before, const QString &after);
    Q_INVOKABLE void remove(const QString &name);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// Null unless it is a custom item.
    const format::Item *current() const;

    Rows<OwnValueRow> m_names{this};
    bool m_hasPreview = false;
};

} // namespace pirouette::designer
