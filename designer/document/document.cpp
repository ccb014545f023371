#include "document/document.h"

#include "format/asset_paths.h"
#include "format/nesting.h"
#include "format/scene_file.h"

#include <QRandomGenerator>

namespace pirouette::designer {

/// Holds both scenes whole: what they have in common is shared.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &label, Work next, bool continues)
        : before(document.m_work), after(std::move(next)), m_document(document), m_continues(continues)
    {
        setText(label);
    }

    void undo() override { m_document.show(before); }
    void redo() override { m_document.show(after); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Step *>(other);
        if (!next->m_continues)
            return false;
        after = next->after;
        setObsolete(after.hasContentOf(before));
        return true;
    }

    // QUndoStack hands its commands out as const, and a move of the file rewrites their paths.
    mutable Work before;
    mutable Work after;

private:
    Document &m_document;
    bool m_continues;
};

Document::Document(QObject *parent) : QObject(parent)
{
    m_history.setUndoLimit(1000);
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document()
{
    m_history.disconnect(this);
}

bool Document::edit(const QString &label, const Edit &change, const QString &mergeKey)
{
    return editWork(label, [&](Work &work) { change(work.current()); }, mergeKey);
}

bool Document::editWork(const QString &label, const WorkEdit &change, const QString &mergeKey)
{
    Work next = m_work;
    change(next);
    return commit(label, std::move(next), mergeKey);
}

bool Document::revise(const QString &label, const Edit &change, const QString &mergeKey)
{
    const Step *open = openStep(mergeKey);
    Work next = open ? open->before : m_work;
    change(next.current());
    return commit(label, std::move(next), mergeKey);
}

bool Document::commit(const QString &label, Work next, const QString &mergeKey)
{
    if (const QString cause = format::measureNesting(next.current().timelines); !cause.isEmpty()) {
        emit refused(cause);
        return false;
    }
    if (next.hasContentOf(m_work))
        return false;
    const bool continues = openStep(mergeKey) != nullptr;
    const int steps = m_history.index();
    m_history.push(new Step(*this, label, std::move(next), continues));
    const bool droppedOut = continues && m_history.index() < steps;
    m_openKey = droppedOut ? QString() : mergeKey;
    return true;
}

const Document::Step *Document::openStep(const QString &mergeKey) const
{
    if (mergeKey.isEmpty() || mergeKey != m_openKey)
        return nullptr;
    return static_cast<const Step *>(m_history.command(m_history.index() - 1));
}

void Document::endGesture()
{
    m_openKey.clear();
}

void Document::cancelGesture()
{
    if (const Step *open = openStep(m_openKey))
        commit({}, open->before, m_openKey);
    endGesture();
}

void Document::undo()
{
    endGesture();
    m_history.undo();
}

void Document::redo()
{
    endGesture();
    m_history.redo();
}

format::ComponentScenes Document::usedComponents() const
{
    return format::readComponents(m_work.scene, m_sceneUrl, m_work.drafts).scenes;
}

void Document::open(const Work::Opened &component, const format::Scene &stored)
{
    endGesture();
    // No step has changed it yet, and undo must not fall back on a file that has been saved since.
    if (!m_work.drafts.contains(component.url)) {
        const auto add = [&](Work &work) {
            work.drafts.insert(component.url, work.drafts.value(component.url, stored));
        };
        rewrite(add);
        if (m_saved)
            add(*m_saved);
        m_storedDrafts.insert(component.url, stored);
    }
    Work next = m_work;
    next.opened.append(component);
    show(next);
}

void Document::close(qsizetype staying)
{
    if (staying >= m_work.opened.size())
        return;
    endGesture();
    Work next = m_work;
    next.opened.resize(staying);
    show(next);
}

void Document::reset(const format::Scene &scene, const QString &filePath, const QUrl &baseUrl,
                     const QString &fileVersion)
{
    m_saved = Work{scene};
    start(*m_saved, filePath, baseUrl, fileVersion);
}

void Document::recover(const Work &work, const QString &filePath, const QUrl &baseUrl, const QString &fileVersion)
{
    m_saved.reset();
    start(work, filePath, baseUrl, fileVersion);
    m_history.resetClean();
}

void Document::start(const Work &work, const QString &filePath, const QUrl &baseUrl, const QString &fileVersion)
{
    endGesture();
    m_filePath = filePath;
    m_fileVersion = fileVersion;
    m_sceneUrl = baseUrl;
    m_history.clear();
    m_work = work;
    m_storedDrafts.clear();
    for (const QUrl &url : work.drafts.keys()) {
        if (const auto stored = format::readSceneFile(format::filePathOf(url)).scene)
            m_storedDrafts.insert(url, *stored);
    }
    emit sceneChanged(true);
    emit locationChanged();
    emit replaced();
}

void Document::rewrite(const WorkEdit &change)
{
    for (int i = 0; i < m_history.count(); ++i) {
        const auto *step = static_cast<const Step *>(m_history.command(i));
        change(step->before);
        change(step->after);
    }
    change(m_work);
}

void Document::markSaved(const QString &filePath, const QString &fileVersion, const WorkEdit &relocate)
{
    endGesture();
    m_filePath = filePath;
    m_fileVersion = fileVersion;
    m_sceneUrl = QUrl::fromLocalFile(filePath);
    if (relocate)
        rewrite(relocate);
    m_saved = m_work;
    m_history.setClean();
    if (relocate)
        emit sceneChanged();
    emit locationChanged();
}

QString Document::freshId(const QString &prefix)
{
    constexpr int base = 36;
    constexpr qint64 eightDigits = 2'821'109'907'456; // 36^8
    const qint64 number = QRandomGenerator::global()->bounded(eightDigits);
    return prefix + u'-' + QString::number(number, base).rightJustified(8, u'0');
}

void Document::show(const Work &work)
{
    const bool isAnother = std::exchange(m_work, work).opened != work.opened;
    emit sceneChanged(isAnother);
    if (!isAnother)
        return;
    emit locationChanged();
    emit replaced();
}

} // namespace pirouette::designer
