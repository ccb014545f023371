#pragma once

#include "editor/editor_client.h"

#include <QPointer>

namespace pirouette {
class DampingWheel;
}

namespace pirouette::designer {

/// One wheel's motion settings, the times that they lead to, and test spins of its live wheel on the stage.
class WheelSpinEdits : public pirouette::designer::EditorClient
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString itemId MEMBER m_itemId NOTIFY itemIdChanged FINAL)
    /// The wheel's properties by name.
    Q_PROPERTY(QVariantMap values MEMBER m_values NOTIFY valuesChanged FINAL)
    /// In seconds: speeding up, the shortest cruise, the longest cruise, and slowing down.
    Q_PROPERTY(QList<double> times MEMBER m_times NOTIFY valuesChanged FINAL)
    /// `{ value, text }` for the first entries, after -1 for a draw.
    Q_PROPERTY(QVariantList targets MEMBER m_targets NOTIFY targetsChanged FINAL)
    /// How far a test spin is: 0 to 1 speeding up, 1 to 2 cruising, 2 to 3 slowing down; -1 at rest.
    Q_PROPERTY(double stage READ stage NOTIFY stageChanged FINAL)

public:
    using EditorClient::EditorClient;
    ~WheelSpinEdits() override;

    double stage() const;

    Q_INVOKABLE void setValue(const QString &name, const QVariant &value);
    /// -1 draws by the odds. It leaves the document alone.
    Q_INVOKABLE void testSpin(int index);
    /// Stops a test spin, and turns the wheel back.
    Q_INVOKABLE void endTest();

signals:
    void itemIdChanged();
    void valuesChanged();
    void targetsChanged();
    void stageChanged();

protected:
    void attach() override;

private:
    void refresh();

    QString m_itemId;
    QVariantMap m_values;
    QList<double> m_times{0, 0, 0, 0};
    QVariantList m_targets;
    QPointer<DampingWheel> m_tested;
};

} // namespace pirouette::designer
