#pragma once

#include "editor/editor_client.h"
#include "panels/inspector/wheel/entry_import.h"
#include "panels/inspector/wheel/wheel_entry_rows.h"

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
    /// The last paste or import.
    Q_PROPERTY(pirouette::designer::EntryImport *draft READ draft CONSTANT FINAL)

public:
    explicit WheelEntryEdits(QObject *parent = nullptr);

    QAbstractItemModel *rows() { return &m_rows; }
    EntryImport *draft() { return &m_draft; }

    /// `role` is label, size, odds, color or image. `undefined` takes the entry's own value away.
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
    Q_INVOKABLE void importFile(const QUrl &file);
    /// Puts the draft's entries where the paste or import was meant to.
    Q_INVOKABLE void takeDraft();

signals:
    void itemIdChanged();
    void stateChanged();
    /// The draft needed a guess, and waits for takeDraft().
    void previewWanted();

protected:
    void follow(const Change &change) override;

private:
    format::Entries entries() const;
    void refresh();
    void report(const QString &problem);
    void editEntries(const QString &label, const std::function<void(format::Entries &)> &edit,
                     const QString &mergeKey = {});
    /// With no `file` it reads the clipboard. A `row` of -1 replaces all.
    void beginImport(const QUrl &file, int row);

    QString m_itemId;
    WheelEntryRows m_rows;
    bool m_unwinnable = false;
    QString m_problem;
    EntryImport m_draft;
    int m_draftRow = -1;
};

} // namespace pirouette::designer
