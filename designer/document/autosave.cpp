#include "document/autosave.h"

#include "format/file_writing.h"
#include "format/scene_file.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace pirouette::designer {

namespace {

/// A copy is one line of JSON that says where the document belongs, followed by its drafts, whose URLs and sizes
/// are in that line, and then by the scene file.
QJsonObject readAutosaveHeader(QFile &file)
{
    constexpr qint64 longest = 1 << 20;
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine(longest)).object() : QJsonObject();
}

} // namespace

Autosave::Autosave(Document &document, const QString &folder)
    : m_document(document), m_folder(folder), m_id(Document::freshId("work")), m_lock(lockPath(m_id))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // Writing a large scene would be felt in the middle of a drag.
        if (QGuiApplication::mouseButtons() != Qt::NoButton)
            m_timer.start();
        else
            write();
    });
    connect(&document, &Document::sceneChanged, this, &Autosave::schedule);
    connect(&document, &Document::historyChanged, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    discard(m_id);
}

void Autosave::schedule()
{
    if (!m_document.modified()) {
        m_timer.stop();
        discard(m_id);
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

bool Autosave::write()
{
    m_folder.mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock();
    const Work &work = m_document.work();
    QJsonArray drafts;
    QByteArray scenes;
    for (auto draft = work.drafts.begin(); draft != work.drafts.end(); ++draft) {
        const QByteArray bytes = format::writeScene(*draft);
        drafts.append(QJsonObject{{"url", draft.key().toString(QUrl::FullyEncoded)}, {"size", bytes.size()}});
        scenes += bytes;
    }
    const QJsonObject header{{"file", m_document.filePath()},
                             {"version", m_document.fileVersion()},
                             {"base", m_document.sceneUrl().toString(QUrl::FullyEncoded)},
                             {"drafts", drafts}};
    const QByteArray bytes =
        QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + scenes + format::writeScene(work.scene);
    const QString error = format::replaceFile(copyPath(m_id), bytes);
    if (!std::exchange(m_failing, !error.isEmpty()) && m_failing)
        emit failed(error);
    return !m_failing;
}

QList<Autosave::Leftover> Autosave::leftovers() const
{
    QList<Leftover> found;
    for (const QFileInfo &copy : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString id = copy.completeBaseName();
        QLockFile lock(lockPath(id));
        lock.setStaleLockTime(0);
        if (id == m_id || !lock.tryLock())
            continue;
        QFile file(copy.filePath());
        found.append({id, readAutosaveHeader(file).value("file").toString(), copy.lastModified()});
    }
    return found;
}

bool Autosave::recover(const QString &id, QString *error)
{
    QFile file(copyPath(id));
    const QJsonObject header = readAutosaveHeader(file);
    if (!file.isOpen()) {
        *error = QStringLiteral("%1: %2").arg(file.fileName(), file.errorString());
        return false;
    }
    const auto read = [&](qint64 size, format::Scene &scene) {
        const format::SceneReading reading =
            format::readScene(file.read(std::clamp<qint64>(size, 0, format::sceneLimits::bytes + 1)), file.fileName());
        *error = reading.error;
        scene = reading.scene.value_or(format::Scene());
        return reading.scene.has_value();
    };
    Work work;
    for (const QJsonValue draft : header.value("drafts").toArray()) {
        if (!read(draft[u"size"].toInteger(), work.drafts[QUrl(draft[u"url"].toString())]))
            return false;
    }
    if (!read(file.bytesAvailable(), work.scene))
        return false;
    file.close();
    m_document.recover(work, header.value("file").toString(), QUrl(header.value("base").toString()),
                       header.value("version").toString());
    if (write())
        discard(id);
    return true;
}

void Autosave::discard(const QString &id)
{
    QFile::remove(copyPath(id));
}

} // namespace pirouette::designer
