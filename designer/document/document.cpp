#include "document/document.h"

#include <QRandomGenerator>

namespace pirouette::designer {

/// Holds both scenes whole: what they have in common is shared.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &label, format::Scene next, bool continues)
        : before(document.m_scene), after(std::move(next)), m_document(document), m_continues(continues)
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
        setObsolete(after == before);
        return true;
    }

    // QUndoStack hands its commands out as const, and a move of the file rewrites their paths.
    mutable format::Scene before;
    mutable format::Scene after;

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
    format::Scene next = m_scene;
    change(next);
    return commit(label, std::move(next), mergeKey);
}

bool Document::revise(const QString &label, const Edit &change, const QString &mergeKey)
{
    const Step *open = openStep(mergeKey);
    format::Scene next = open ? open->before : m_scene;
    change(next);
    return commit(label, std::move(next), mergeKey);
}

bool Document::commit(const QString &label, format::Scene next, const QString &mergeKey)
{
    if (next == m_scene)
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

void Document::reset(const format::Scene &scene, const QString &filePath, const QUrl &baseUrl,
                     const QString &fileVersion)
{
    endGesture();
    m_filePath = filePath;
    m_fileVersion = fileVersion;
    m_baseUrl = baseUrl;
    m_saved = scene;
    m_history.clear();
    m_scene = scene;
    emit sceneChanged(true);
    emit locationChanged();
    emit replaced();
}

void Document::markSaved(const QString &filePath, const QString &fileVersion, const Edit &relocate)
{
    endGesture();
    m_filePath = filePath;
    m_fileVersion = fileVersion;
    m_baseUrl = QUrl::fromLocalFile(filePath);
    if (relocate) {
        for (int i = 0; i < m_history.count(); ++i) {
            const auto *step = static_cast<const Step *>(m_history.command(i));
            relocate(step->before);
            relocate(step->after);
        }
        relocate(m_scene);
    }
    m_saved = m_scene;
    m_history.setClean();
    if (relocate)
        emit sceneChanged();
    emit locationChanged();
}

void Document::markRecovered()
{
    m_saved.reset();
    m_history.resetClean();
}

QString Document::freshId(const QString &prefix)
{
    constexpr int base = 36;
    constexpr qint64 eightDigits = 2'821'109'907'456; // 36^8
    const qint64 number = QRandomGenerator::global()->bounded(eightDigits);
    return prefix + u'-' + QString::number(number, base).rightJustified(8, u'0');
}

void Document::show(const format::Scene &scene)
{
    m_scene = scene;
    emit sceneChanged();
}

} // namespace pirouette::designer
