#pragma once

#include "format/entries/entry_list.h"
#include "panels/inspector/wheel/wheel_entry_rows.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace pirouette::designer {

/// A pasted text or a file on its way into a wheel, read with the choices that a person has made so far.
class EntryImport : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("WheelEntryEdits owns it.")
    /// Empty for a paste.
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed FINAL)
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT FINAL)
    Q_PROPERTY(int count READ count NOTIFY changed FINAL)
    /// Why it cannot be read with these choices, or empty.
    Q_PROPERTY(QString error READ error NOTIFY changed FINAL)
    /// Each is { text, changesDraw }.
    Q_PROPERTY(QVariantList notes READ notes NOTIFY changed FINAL)
    /// The settings, by their names on WheelEntries, that a note or an error has called for.
    Q_PROPERTY(QStringList questions MEMBER m_questions NOTIFY changed FINAL)

    /// What the present reading used, whether guessed or chosen. Columns and sheets count from 1, and 0 is none.
    Q_PROPERTY(bool header READ header NOTIFY changed FINAL)
    Q_PROPERTY(int firstRow READ firstRow NOTIFY changed FINAL)
    Q_PROPERTY(int lastRow READ lastRow NOTIFY changed FINAL)
    Q_PROPERTY(QStringList headings READ headings NOTIFY changed FINAL)
    Q_PROPERTY(int labelColumn READ labelColumn NOTIFY changed FINAL)
    Q_PROPERTY(int joinedColumn READ joinedColumn NOTIFY changed FINAL)
    Q_PROPERTY(int oddsColumn READ oddsColumn NOTIFY changed FINAL)
    Q_PROPERTY(int sizeColumn READ sizeColumn NOTIFY changed FINAL)
    Q_PROPERTY(QStringList sheets READ sheets NOTIFY changed FINAL)
    Q_PROPERTY(int sheet READ sheet NOTIFY changed FINAL)
    Q_PROPERTY(QString separator READ separator NOTIFY changed FINAL)
    Q_PROPERTY(QString encoding READ encoding NOTIFY changed FINAL)
    Q_PROPERTY(bool skipUnnamed READ skipUnnamed NOTIFY changed FINAL)
    Q_PROPERTY(bool skipTotal READ skipTotal NOTIFY changed FINAL)
    Q_PROPERTY(bool skipHidden READ skipHidden NOTIFY changed FINAL)

public:
    /// Starts afresh with the file, or with the text if there is no file.
    void begin(const QUrl &file, const QString &text);

    const format::EntryList &list() const { return m_list; }
    QUrl file() const { return m_file; }
    QString fileName() const { return m_file.fileName(); }
    QAbstractItemModel *rows() { return &m_rows; }
    int count() const { return static_cast<int>(m_list.entries.size()); }
    QString error() const;
    QVariantList notes() const;

    bool header() const { return m_list.header; }
    int firstRow() const { return m_list.firstRow; }
    int lastRow() const { return m_list.lastRow; }
    QStringList headings() const { return m_list.columns.headings; }
    int labelColumn() const { return fromOne(m_list.columns.label.value(0, -1)); }
    int joinedColumn() const { return fromOne(m_list.columns.label.value(1, -1)); }
    int oddsColumn() const { return fromOne(m_list.columns.odds); }
    int sizeColumn() const { return fromOne(m_list.columns.size); }
    QStringList sheets() const { return m_list.sheets; }
    int sheet() const { return fromOne(m_list.sheet); }
    QString separator() const { return m_list.separator.isNull() ? QString() : QString(m_list.separator); }
    QString encoding() const { return m_settings.encoding.toString(); }
    bool skipUnnamed() const { return m_settings.skipUnnamed.toBool(); }
    bool skipTotal() const { return m_list.skipsTotals; }
    bool skipHidden() const { return m_settings.skipHidden.toBool(); }

    /// Gives a setting the value that WheelEntries would take for it, and reads the list again.
    Q_INVOKABLE void choose(const QString &setting, const QVariant &value);

signals:
    void changed();

private:
    static int fromOne(qsizetype index) { return static_cast<int>(index) + 1; }
    void read();

    QString m_text;
    QUrl m_file;
    format::EntrySettings m_settings;
    format::EntryList m_list;
    QStringList m_questions;
    WheelEntryRows m_rows;
};

} // namespace pirouette::designer
