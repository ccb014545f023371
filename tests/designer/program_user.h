#pragma once

#include "export/frame_sink.h"
#include "support/test_pictures.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace pirouette::test {

/// Runs the real program, as on a server: with no display and no Qt setting.
class ProgramUser
{
protected:
    /// A red square moves 80 in 2 s, by inQuad, past a pausing marker.
    const QString slide = PIROUETTE_SOURCE_DIR "/tests/designer/scenes/slide.pirouette";

    std::unique_ptr<QTemporaryDir> folder;
    QProcessEnvironment environment;
    QProcess program;
    QString out;
    QString err;

    void start(const QStringList &arguments)
    {
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder->path());
        program.start(QCoreApplication::applicationDirPath() + "/pirouette", arguments);
    }

    int finish()
    {
        const bool ended = program.waitForFinished(200'000) && program.exitStatus() == QProcess::NormalExit;
        out = program.readAllStandardOutput().replace('\r', "");
        err = program.readAllStandardError().replace('\r', "");
        return ended ? program.exitCode() : -1;
    }

    int run(const QString &line)
    {
        start(line.split(' '));
        return finish();
    }

    void write(const QString &name, const QByteArray &bytes) { QVERIFY(writeFile(folder->filePath(name), bytes)); }

    QByteArray read(const QString &name) const { return readFile(QDir(folder->path()).filePath(name)); }

    QStringList files(const QString &below = {}) const
    {
        return QDir(folder->filePath(below)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QImage frame(int index) const
    {
        return QImage(folder->filePath(QStringLiteral("frames/frame-%1.png").arg(index, 6, 10, QChar('0'))));
    }

    /// Where the square on that row begins.
    static int leftEdge(const QImage &image, int row)
    {
        int x = 0;
        while (x < image.width() && image.pixelColor(x, row).value() < 128)
            ++x;
        return x;
    }

    /// Makes PNG frames of a video in frames/, and returns whether it could.
    bool decode(const QString &name)
    {
        QDir(folder->filePath("frames")).removeRecursively();
        QDir(folder->path()).mkdir("frames");
        // Only this decoder reads a WebM's transparency.
        const QStringList decoder = name.endsWith(".webm") ? QStringList{"-c:v", "libvpx-vp9"} : QStringList();
        program.start(designer::findFfmpeg(),
                      decoder + QStringList{"-i", "./" + name, "-start_number", "0", "frames/frame-%06d.png"});
        return finish() == 0;
    }

    /// Begins in a new folder that holds `slide` as s.pirouette.
    void startAfresh()
    {
        folder = std::make_unique<QTemporaryDir>();
        write("s.pirouette", read(slide));
        environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM", "QT_QUICK_BACKEND",
                                 "QML_IMPORT_PATH"})
            environment.remove(name);
    }
};

} // namespace pirouette::test
