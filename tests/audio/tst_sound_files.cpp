#include "audio/sample_sounds.h"
#include "engine/sound/sound_source.h"
#include "support/sound_measures.h"
#include "support/test_registry.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace pirouette;
using namespace pirouette::test;

class SoundFilesTest : public QObject
{
    Q_OBJECT

    static QByteArray bytesOf(const QString &name)
    {
        QFile file(sampleSound(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Of a WAV with 8 bits a sample.
    static QByteArray waveHeader(quint32 rate, quint16 channels, quint32 bytes)
    {
        QByteArray header;
        QDataStream out(&header, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.writeRawData("RIFF", 4);
        out << std::max(bytes, bytes + 36);
        out.writeRawData("WAVEfmt ", 8);
        out << quint32{16} << quint16{1} << channels << rate << rate * channels << channels << quint16{8};
        out.writeRawData("data", 4);
        out << bytes;
        return header;
    }

    /// The file has `padding` zeros after the bytes.
    Sound read(const QByteArray &bytes, qint64 padding = 0)
    {
        QFile file(m_folder.filePath(QStringLiteral("鈴 #%1.wav").arg(++m_count)));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.resize(bytes.size() + padding))
            qFatal("cannot write a sound");
        return readSound(file.fileName());
    }

    static void addFormats()
    {
        QTest::addColumn<QString>("name");
        for (const char *kind : {"wav", "ogg", "opus", "flac", "mp3"})
            QTest::newRow(kind) << QStringLiteral("tone.") + kind;
    }

    QTemporaryDir m_folder;
    int m_count = 0;

private slots:
    void eachFormatGivesItsTonesWhateverItsName_data() { addFormats(); }
    void eachFormatGivesItsTonesWhateverItsName()
    {
        QFETCH(QString, name);
        const Sound tone = read(bytesOf(name));
        QCOMPARE(tone.error, "");
        QCOMPARE(tone.duration(), 500);
        // Sample by sample, so that an encoder's delay would show.
        const double tolerance = name.endsWith("wav") || name.endsWith("flac") ? 1e-4 : 0.05;
        const int rate = tone.samples->rate();
        for (int frame = rate / 10; frame < rate * 4 / 10; ++frame) {
            const double turn = 2 * std::numbers::pi * frame / rate;
            QCOMPARE_LT(std::abs(tone.samples->at(frame, 0) - 0.5 * std::sin(440 * turn)), tolerance);
            QCOMPARE_LT(std::abs(tone.samples->at(frame, 1) - 0.25 * std::sin(660 * turn)), tolerance);
        }
    }

    void aResourceIsRead() { QCOMPARE(readSound(QUrl("qrc:/sounds/tone.ogg")).duration(), 500); }

    void aFileThatDoesNotStateItsLengthIsReadWhole()
    {
        // An MP3 encoder adds up to three frames of 576 samples.
        const double duration = readSound(sampleSound("unmeasured.mp3")).duration();
        QCOMPARE_GE(duration, 2000);
        QCOMPARE_LE(duration, 2000 + 3 * 36);
        QCOMPARE(read(waveHeader(8000, 1, 0xffff'ffff), 800).duration(), 100);
    }

    void aFileThatIsCutOffIsRefused_data() { addFormats(); }
    void aFileThatIsCutOffIsRefused()
    {
        QFETCH(QString, name);
        const QByteArray bytes = bytesOf(name);
        for (const qsizetype size : {qsizetype{100}, bytes.size() / 2, bytes.size() * 9 / 10}) {
            const Sound cut = read(bytes.left(size));
            QVERIFY2(!cut.samples && cut.error.startsWith("is damaged or cut off"),
                     qPrintable(QString::number(size) + u' ' + cut.error));
        }
    }

    void damageGivesASoundOrACause_data() { addFormats(); }
    void damageGivesASoundOrACause()
    {
        QFETCH(QString, name);
        QRandomGenerator random(1);
        for (int i = 0; i < 100; ++i) {
            QByteArray bytes = bytesOf(name);
            for (int change = 0; change < 3; ++change)
                bytes[random.bounded(i % 2 ? bytes.size() : 100)] = static_cast<char>(random.bounded(256));
            const Sound damaged = read(bytes);
            QCOMPARE(damaged.duration() > 0, damaged.error.isEmpty());
        }
    }

    void whatIsNoSoundIsNamed()
    {
        QCOMPARE(read({}).error, "is empty");
        QCOMPARE(read("Dear reader, this is a letter.").error, "is not a WAV, Ogg, FLAC or MP3 sound");
        QCOMPARE(read(waveHeader(8000, 1, 0)).error, "has no samples");
    }

    void eachLimitIsKeptToTheLastSample()
    {
        QCOMPARE(read(waveHeader(1000, 1, 600'000), 600'000).duration(), 600'000);
        QCOMPARE(read(waveHeader(1000, 1, 600'002), 600'002).error, "is too long: a sound may last 10 minutes");
        QCOMPARE(read(waveHeader(96'000, 1, 28'800'002), 28'800'002).error,
                 "is too long: at 96000 Hz, a sound may last 300 seconds");
        QCOMPARE(read(bytesOf("tone.wav"), 256 << 20).error, "is too large: a sound file may have 256 MB");
        QCOMPARE(read(waveHeader(8000, 8, 64), 64).duration(), 1);
        QCOMPARE(read(waveHeader(8000, 9, 72), 72).error, "has 9 channels: a sound may have 8");
        QCOMPARE(read(waveHeader(999, 1, 10), 10).error, "has a rate of 999 Hz: it must be from 1000 to 384000");
    }
};

PIROUETTE_TEST(SoundFilesTest)
#include "tst_sound_files.moc"
