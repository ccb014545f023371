#pragma once

#include "editor/editor_client.h"

#include <QPointer>

namespace pirouette {
class DampingWheel;
}

namespace pirouette::designer {

/// The times that one wheel's settings lead to, and test spins of its live wheel on the stage.
class WheelSpinEdits : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString itemId MEMBER m_itemId NOTIFY itemIdChanged FINAL)
    /// In seconds: speeding up, the shortest cruise, the longest cruise, slowing down, and the crawl.
    Q_PROPERTY(QList<double> times MEMBER m_times NOTIFY timesChanged FINAL)
    /// The speed at which the crawl begins, as a share of the top speed.
    Q_PROPERTY(double crawlLevel MEMBER m_crawlLevel NOTIFY timesChanged FINAL)
    /// `{ value, text }` for the first entries, after -1 for a draw.
    Q_PROPERTY(QVariantList targets MEMBER m_targets NOTIFY targetsChanged FINAL)
    /// How far a test spin is: 0 to 1 speeding up, 1 to 2 cruising, 2 to 3 slowing down, 3 to 4 crawling; -1 at rest.
    Q_PROPERTY(double stage READ stage NOTIFY stageChanged FINAL)

public:
    explicit WheelSpinEdits(QObject *parent = nullptr);
    ~WheelSpinEdits() override;

    double stage() const;

    /// -1 draws by the odds. It leaves the document alone.
    Q_INVOKABLE void testSpin(int index);
    /// Stops a test spin, and turns the wheel back.
    Q_INVOKABLE void endTest();

signals:
    void itemIdChanged();
    void timesChanged();
    void targetsChanged();
    void stageChanged();

protected:
    void follow(const Change &change) override;

private:
    void refresh();

    QString m_itemId;
    QList<double> m_times{0, 0, 0, 0, 0};
    double m_crawlLevel = 0;
    QVariantList m_targets;
    QPointer<DampingWheel> m_tested;
};

} // namespace pirouette::designer
