#pragma once

#include "editor/editor.h"

#include <QAbstractListModel>
#include <QSet>

namespace pirouette::designer {

/// The scene's items as rows, frontmost first, without the contents of folded groups.
class ItemTreeModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    /// Set once, at creation.
    Q_PROPERTY(pirouette::designer::Editor *editor READ editor WRITE setEditor NOTIFY editorChanged REQUIRED FINAL)

public:
    /// Where dragged rows land, beside another.
    enum Drop { Above, Into, Below };
    Q_ENUM(Drop)

    using QAbstractListModel::QAbstractListModel;

    Editor *editor() const { return m_editor; }
    void setEditor(Editor *editor);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// -1 if it has none.
    Q_INVOKABLE int rowOf(const QString &id) const;
    Q_INVOKABLE void toggleOpen(int row);
    /// A click: Ctrl adds or removes the row, and Shift reaches to it.
    Q_INVOKABLE void pick(int row, int modifiers);
    Q_INVOKABLE void dropSelection(int row, pirouette::designer::ItemTreeModel::Drop where);

signals:
    void editorChanged();
    /// The current item has a row, its groups having been unfolded.
    void selectionRevealed();

private:
    struct Row {
        QString id;
        QString name;
        QString kind;
        int depth = 0;
        bool holdsItems = false;
        bool open = false;
        bool hidden = false;
        bool locked = false;
        bool selected = false;
        /// Whether the current timeline moves it.
        bool animated = false;

        bool operator==(const Row &) const = default;
    };

    QList<Row> currentRows() const;
    bool isHidden(const format::Item &item) const;
    void follow(const Change &change);
    void refreshEyes(QSet<QString> ids);
    void refresh();
    void revealSelection();

    Editor *m_editor = nullptr;
    QList<Row> m_rows;
    /// The items that the current timeline shows and hides.
    QSet<QString> m_blinking;
    QSet<QString> m_open;
};

} // namespace pirouette::designer
