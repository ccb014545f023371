#pragma once

#include "app/editor_client.h"
#include "format/entries/entry_list.h"
#include "panels/wheel/wheel_entry_rows.h"

namespace pirouette::designer {

/// The entries of one wheel, and the edits that its table makes. Each is one undo step.
class WheelEntryEdits : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString itemId MEMBER m_itemId NOTIFY itemIdChanged FINAL)
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT FINAL)
    /// Whether there are entries, and all their odds are 0.
    Q_PROPERTY(bool unwinnable MEMBER m_unwinnable NOTIFY stateChanged FINAL)
    /// Why the last paste or import was refused, until the next edit.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY stateChanged FINAL)
    /// The file that was refused, if naming its encoding may help.
    Q_PROPERTY(QUrl undecodedFile MEMBER m_undecodedFile NOTIFY stateChanged FINAL)

public:
    using EditorClient::EditorClient;

    QAbstractItemModel *rows() { return &m_rows; }

    /// `role` is label, size, odds or color. `undefined` takes the entry's own value away.
    Q_INVOKABLE void setRole(int row, const QString &role, const QVariant &value);
    Q_INVOKABLE void setPicture(int row, const QUrl &file);
    Q_INVOKABLE void add(const QString &label);
    Q_INVOKABLE void move(int row, int to);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void clear();

    /// Replaces all entries with the clipboard's.
    Q_INVOKABLE void paste();
    /// If the clipboard has more than one cell, writes its rows over those from `row` on, and returns true.
    Q_INVOKABLE bool pasteAt(int row);
    Q_INVOKABLE void importFile(const QUrl &file, const QString &encoding);

signals:
    void itemIdChanged();
    void stateChanged();

protected:
    void attach() override;

private:
    format::Entries entries() const;
    void refresh();
    void report(const QString &problem, const QUrl &undecodedFile = {});
    void change(const QString &label, const std::function<void(format::Entries &)> &edit, const QString &mergeKey = {});
    /// `source` is what pictures are relative to. A `row` of -1 replaces all.
    void take(const QString &label, const format::EntryList &list, const QUrl &source, int row);
    void pasteRows(int row);

    QString m_itemId;
    WheelEntryRows m_rows;
    bool m_unwinnable = false;
    QString m_problem;
    QUrl m_undecodedFile;
};

} // namespace pirouette::designer
