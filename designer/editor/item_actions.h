#pragma once

#include "editor/editor_client.h"

namespace pirouette::designer {

/// What menus, keys and tool bars do to items. Each is one undo step, and leaves what it made selected.
class ItemActions : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool sceneEmpty READ sceneEmpty NOTIFY changed FINAL)
    Q_PROPERTY(bool groupSelected READ groupSelected NOTIFY changed FINAL)

public:
    /// In the order of `designer::Restack`.
    enum Order { ToFront, Forward, Backward, ToBack };
    Q_ENUM(Order)

    using EditorClient::EditorClient;

    bool sceneEmpty() const;
    bool groupSelected() const;

    /// `kind` is as in a scene file, and `view` is the part of the scene that the user sees.
    Q_INVOKABLE void add(const QString &kind, const QRectF &view);
    /// Adds each picture at its own size, or smaller if the scene is.
    Q_INVOKABLE void addImages(const QList<QUrl> &urls, QPointF centre);
    /// Gives the selected images another picture.
    Q_INVOKABLE void replaceImage(const QUrl &url);
    Q_INVOKABLE void rename(const QString &id, const QString &name);
    /// In Animate mode it sets a key.
    Q_INVOKABLE void setHidden(const QString &id, bool hidden);
    Q_INVOKABLE void setLocked(const QString &id, bool locked);
    /// Each gives the whole selection the opposite of what the current item has.
    Q_INVOKABLE void toggleHidden();
    Q_INVOKABLE void toggleLocked();
    Q_INVOKABLE void group();
    Q_INVOKABLE void ungroup();
    Q_INVOKABLE void restack(pirouette::designer::ItemActions::Order order);
    Q_INVOKABLE void nudge(double across, double down);

    Q_INVOKABLE void cut();
    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void selectAll();

signals:
    void changed();
    /// paste() found text while a wheel is the current item.
    void listPasted();

protected:
    void follow(const Change &change) override;

private:
    void editAndSelect(const QString &label, const std::function<QStringList(format::Scene &)> &change);
    void editEach(const QString &label, const QStringList &ids, const std::function<void(format::Item &)> &change);
    void addPath(const QString &text);
    void hide(const QStringList &ids, bool hidden);
    void lock(const QStringList &ids, bool locked);
    QSize pictureSize(const QUrl &url) const;
};

} // namespace pirouette::designer
