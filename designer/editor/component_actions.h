#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// Makes, adds and opens components. Each edit is one undo step.
class ComponentActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    /// The names of the open components, from the outermost on.
    Q_PROPERTY(QStringList opened MEMBER m_opened NOTIFY changed FINAL)
    Q_PROPERTY(bool componentSelected MEMBER m_componentSelected NOTIFY changed FINAL)

public:
    using EditorClient::EditorClient;

    /// What a component of the selection might be called.
    Q_INVOKABLE QString suggestedName() const;
    /// Of the selection. Its file is written when the scene is saved.
    Q_INVOKABLE void make(const QString &name);
    /// An instance of that scene file.
    Q_INVOKABLE void add(const QUrl &url, QPointF centre);
    /// Gives the selected components another file, or the selected custom items a preview.
    Q_INVOKABLE void replaceFile(const QUrl &url);
    /// The current item's.
    Q_INVOKABLE void open();
    /// Leaves that many open.
    Q_INVOKABLE void close(int staying);

signals:
    void changed();

protected:
    void follow(const Change &change) override;

private:
    /// The file's scene. Nothing, after a message, unless the scene that is being edited may show it.
    std::optional<format::Scene> admit(const QUrl &url) const;

    QStringList m_opened;
    bool m_componentSelected = false;
    /// The last that was told of.
    QString m_fault;
};

} // namespace pirouette::designer
