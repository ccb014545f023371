#include "panels/inspector/wheel/entry_import.h"

#include "engine/properties/value_kind.h"
#include "format/scene_assets.h"

namespace pirouette::designer {

namespace {

QString asSentence(const QString &text)
{
    return text.isEmpty() ? text : text.left(1).toUpper() + text.mid(1) + u'.';
}

} // namespace

void EntryImport::begin(const QUrl &file, const QString &text)
{
    m_file = file;
    m_text = text;
    m_settings = {};
    m_questions.clear();
    read();
}

QString EntryImport::error() const
{
    return asSentence(m_list.error.text);
}

QVariantList EntryImport::notes() const
{
    QVariantList notes;
    for (const format::Remark &note : m_list.notes)
        notes.append(QVariantMap{{"text", asSentence(note.text)}, {"changesDraw", note.changesDraw}});
    return notes;
}

void EntryImport::choose(const QString &setting, const QVariant &value)
{
    // What was chosen for one table says nothing of another.
    if (setting == u"sheet" || setting == u"separator")
        m_settings = {.encoding = m_settings.encoding};
    for (const format::EntrySettingRule &rule : format::entrySettingRules()) {
        if (setting == QLatin1String(rule.name))
            m_settings.*rule.setting = plainValue(value);
    }
    read();
}

void EntryImport::read()
{
    m_list = m_file.isEmpty() ? format::readEntryText(m_text, m_settings)
                              : format::readEntryFile(format::filePathOf(m_file), m_settings);
    m_rows.show(m_list.entries);
    for (const format::EntrySettingRule &rule : format::entrySettingRules()) {
        if (m_list.error.setting == rule.setting ||
            std::ranges::count(m_list.notes, rule.setting, &format::Remark::setting) > 0)
            m_questions.append(rule.name);
    }
    m_questions.removeDuplicates();
    emit changed();
}

} // namespace pirouette::designer
