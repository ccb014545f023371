#pragma once

#include "format/entries/entry_list.h"
#include "types/wheel/entry_list_model.h"

#include <QQmlParserStatus>
#include <QUrl>
#include <qqmlregistration.h>

namespace pirouette {

/// A list model read from a workbook, CSV, TSV or one name per line. A list that cannot be read leaves the last one in
/// place. A setting that is `undefined` is guessed.
class PIROUETTE_EXPORT WheelEntries : public pirouette::EntryListModel, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    /// A local or `qrc:` file, read at once. It overrides `text`.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    /// The list itself.
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged FINAL)
    /// For a `source` that is not Unicode: "Windows-1252", "GBK", "Big5", "Shift-JIS" and so on.
    Q_PROPERTY(QString encoding READ encoding WRITE setEncoding NOTIFY encodingChanged FINAL)
    /// These are described in format::EntrySettings.
    Q_PROPERTY(QVariant header READ header WRITE setHeader NOTIFY headerChanged)
    Q_PROPERTY(QVariant firstRow READ firstRow WRITE setFirstRow NOTIFY firstRowChanged)
    Q_PROPERTY(QVariant lastRow READ lastRow WRITE setLastRow NOTIFY lastRowChanged)
    Q_PROPERTY(QVariant labelColumn READ labelColumn WRITE setLabelColumn NOTIFY labelColumnChanged)
    Q_PROPERTY(QVariant oddsColumn READ oddsColumn WRITE setOddsColumn NOTIFY oddsColumnChanged)
    Q_PROPERTY(QVariant sizeColumn READ sizeColumn WRITE setSizeColumn NOTIFY sizeColumnChanged)
    Q_PROPERTY(QVariant skipTotal READ skipTotal WRITE setSkipTotal NOTIFY skipTotalChanged)
    Q_PROPERTY(QVariant skipHidden READ skipHidden WRITE setSkipHidden NOTIFY skipHiddenChanged)
    Q_PROPERTY(QVariant sheet READ sheet WRITE setSheet NOTIFY sheetChanged)
    Q_PROPERTY(QVariant separator READ separator WRITE setSeparator NOTIFY separatorChanged)
    Q_PROPERTY(bool skipUnnamed READ skipUnnamed WRITE setSkipUnnamed NOTIFY skipUnnamedChanged)
    /// What was guessed or left out, in plain words.
    Q_PROPERTY(QStringList notes READ notes NOTIFY notesChanged)
    /// Why the last reading failed, with the row and the column; empty if it did not.
    Q_PROPERTY(QString errorString READ errorString NOTIFY errorStringChanged FINAL)

public:
    using EntryListModel::EntryListModel;

    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    QString text() const { return m_text; }
    void setText(const QString &text);
    QString encoding() const { return m_settings.encoding.toString(); }
    void setEncoding(const QString &name) { state(m_settings.encoding, name, &WheelEntries::encodingChanged); }
    QVariant header() const { return m_settings.header; }
    void setHeader(const QVariant &to) { state(m_settings.header, to, &WheelEntries::headerChanged); }
    QVariant firstRow() const { return m_settings.firstRow; }
    void setFirstRow(const QVariant &to) { state(m_settings.firstRow, to, &WheelEntries::firstRowChanged); }
    QVariant lastRow() const { return m_settings.lastRow; }
    void setLastRow(const QVariant &to) { state(m_settings.lastRow, to, &WheelEntries::lastRowChanged); }
    QVariant labelColumn() const { return m_settings.labelColumn; }
    void setLabelColumn(const QVariant &to) { state(m_settings.labelColumn, to, &WheelEntries::labelColumnChanged); }
    QVariant oddsColumn() const { return m_settings.oddsColumn; }
    void setOddsColumn(const QVariant &to) { state(m_settings.oddsColumn, to, &WheelEntries::oddsColumnChanged); }
    QVariant sizeColumn() const { return m_settings.sizeColumn; }
    void setSizeColumn(const QVariant &to) { state(m_settings.sizeColumn, to, &WheelEntries::sizeColumnChanged); }
    QVariant skipTotal() const { return m_settings.skipTotal; }
    void setSkipTotal(const QVariant &to) { state(m_settings.skipTotal, to, &WheelEntries::skipTotalChanged); }
    QVariant skipHidden() const { return m_settings.skipHidden; }
    void setSkipHidden(const QVariant &to) { state(m_settings.skipHidden, to, &WheelEntries::skipHiddenChanged); }
    QVariant sheet() const { return m_settings.sheet; }
    void setSheet(const QVariant &to) { state(m_settings.sheet, to, &WheelEntries::sheetChanged); }
    QVariant separator() const { return m_settings.separator; }
    void setSeparator(const QVariant &to) { state(m_settings.separator, to, &WheelEntries::separatorChanged); }
    bool skipUnnamed() const { return m_settings.skipUnnamed.toBool(); }
    void setSkipUnnamed(bool to) { state(m_settings.skipUnnamed, to, &WheelEntries::skipUnnamedChanged); }
    QStringList notes() const { return m_notes; }
    QString errorString() const { return m_error; }

    /// Takes the entry out of the model, not out of the file.
    Q_INVOKABLE bool remove(const QVariant &index);
    /// Reads the list again, which brings back what was removed.
    Q_INVOKABLE bool reload();

    void classBegin() override { m_complete = false; }
    void componentComplete() override;

signals:
    void sourceChanged();
    void textChanged();
    void encodingChanged();
    void headerChanged();
    void firstRowChanged();
    void lastRowChanged();
    void labelColumnChanged();
    void oddsColumnChanged();
    void sizeColumnChanged();
    void skipTotalChanged();
    void skipHiddenChanged();
    void sheetChanged();
    void separatorChanged();
    void skipUnnamedChanged();
    void notesChanged();
    void errorStringChanged();

private:
    template <typename Value>
    void change(Value &field, const Value &value, void (WheelEntries::*signal)());
    void state(QVariant &setting, const QVariant &value, void (WheelEntries::*signal)());
    /// `place` is set to what messages begin with: the file, if there is one.
    format::EntryList read(QString *place) const;
    void takeNotes(const QList<format::Remark> &notes, const QString &place);

    QUrl m_source;
    QString m_text;
    format::EntrySettings m_settings{.skipUnnamed = false, .encoding = QString("")};
    QStringList m_notes;
    /// The guesses of the present list that have had their warning.
    QStringList m_warnings;
    QString m_error;
    bool m_complete = true;
};

} // namespace pirouette
