#pragma once

#include "format/entries/entry_list.h"

#include <QAbstractListModel>
#include <QQmlParserStatus>
#include <QUrl>
#include <qqmlregistration.h>

namespace pirouette {

/// A list model read from CSV, TSV or one name per line. A list that cannot be read leaves the last one in place.
class PIROUETTE_EXPORT WheelEntries : public QAbstractListModel, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    /// A local or `qrc:` file, read at once. It overrides `text`.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    /// The list itself.
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged FINAL)
    /// For a `source` that is neither Unicode nor Windows-1252: "GBK", "Big5", "Shift-JIS" and so on.
    Q_PROPERTY(QString encoding READ encoding WRITE setEncoding NOTIFY encodingChanged FINAL)
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)
    /// Why the last reading failed, with the row and the column; empty if it did not.
    Q_PROPERTY(QString errorString READ errorString NOTIFY errorStringChanged FINAL)

public:
    using QAbstractListModel::QAbstractListModel;

    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    QString text() const { return m_text; }
    void setText(const QString &text);
    QString encoding() const { return m_encoding; }
    void setEncoding(const QString &encoding);
    int count() const { return static_cast<int>(m_entries.size()); }
    QString errorString() const { return m_error; }
    const format::Entries &entries() const { return m_entries; }

    Q_INVOKABLE QVariant get(const QVariant &index) const;
    /// Takes the entry out of the model, not out of the file.
    Q_INVOKABLE bool remove(const QVariant &index);
    /// Reads the list again, which brings back what was removed.
    Q_INVOKABLE bool reload();

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void classBegin() override { m_complete = false; }
    void componentComplete() override;

signals:
    void sourceChanged();
    void textChanged();
    void encodingChanged();
    void countChanged();
    void errorStringChanged();

private:
    template <typename Value>
    void change(Value &field, const Value &value, void (WheelEntries::*signal)());
    std::optional<format::EntryList> read(QString *error) const;

    QUrl m_source;
    QString m_text;
    QString m_encoding;
    QString m_error;
    format::Entries m_entries;
    /// A role keeps its number from one list to the next, because views remember it.
    QStringList m_roles{format::role::label, format::role::size, format::role::odds, format::role::color,
                        format::role::image};
    bool m_complete = true;
};

} // namespace pirouette
