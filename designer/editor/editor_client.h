#pragma once

#include "editor/editor.h"

namespace pirouette::designer {

/// The base of the objects that QML makes to stand between a panel and the editor.
class EditorClient : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    /// Set once, at creation.
    Q_PROPERTY(pirouette::designer::Editor *editor READ editor WRITE setEditor NOTIFY editorChanged REQUIRED FINAL)

public:
    using QObject::QObject;

    Editor *editor() const { return m_editor; }
    void setEditor(Editor *editor)
    {
        if (m_editor || !editor)
            return;
        m_editor = editor;
        connect(editor, &Editor::changed, this, &EditorClient::follow);
        follow({Change::everything});
        emit editorChanged();
    }

signals:
    void editorChanged();

protected:
    /// Called with everything once there is an editor, and then with each change.
    virtual void follow(const Change & /*change*/) {}

    const format::Scene &scene() const { return m_editor->scene(); }
    const format::Timeline &timeline() const { return m_editor->timeline(); }
    const Selection &selection() const { return m_editor->selection(); }
    Document &document() const { return *m_editor->document(); }

private:
    Editor *m_editor = nullptr;
};

} // namespace pirouette::designer
