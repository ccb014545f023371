#include "support/qml_stage.h"
#include "support/test_registry.h"

#include <QAbstractListModel>
#include <QQmlContext>
#include <QStandardItemModel>
#include <QTest>

using pirouette::test::QmlStage;

namespace {

/// Gives its rows 256 at a time, as QSqlQueryModel does; or, if `slow`, when `deliver` is called.
class BatchModel : public QAbstractListModel
{
public:
    explicit BatchModel(int total) : m_total(total) {}

    int rowCount(const QModelIndex & = {}) const override { return m_rows; }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole ? index.row() : QVariant();
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::DisplayRole, "display"}}; }
    bool canFetchMore(const QModelIndex &) const override { return m_rows < m_total; }

    void fetchMore(const QModelIndex &) override
    {
        asked = true;
        if (!slow)
            deliver();
    }

    void deliver()
    {
        asked = false;
        beginInsertRows({}, m_rows, std::min(m_total, m_rows + 256) - 1);
        m_rows = std::min(m_total, m_rows + 256);
        endInsertRows();
    }

    void query(int total)
    {
        beginResetModel();
        m_rows = 0;
        m_total = total;
        endResetModel();
    }

    bool slow = false;
    bool asked = false;

private:
    int m_total;
    int m_rows = 0;
};

} // namespace

/// However a model comes, changes or goes, the wheel draws from all that it holds now.
class WheelModelsTest : public QObject
{
    Q_OBJECT

    static void give(QmlStage &stage, QObject &model)
    {
        stage.qml.rootContext()->setContextProperty("given", &model);
        stage.eval("wheel.model = given");
    }

    static void collectGarbage(QmlStage &stage)
    {
        stage.qml.collectGarbage();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void aModelThatFetchesInBatchesIsReadWhole()
    {
        BatchModel model(1000);
        QmlStage stage("DampingWheel { id: wheel }");
        give(stage, model);
        QCOMPARE(stage.number("wheel.count"), 1000);
        QCOMPARE(stage.number("wheel.chance(999)"), 0.001);
        model.query(700);
        QCOMPARE(stage.eval("wheel.entry(699).label"), "699");
    }

    void rowsThatArriveLaterAreAskedForToTheEnd()
    {
        BatchModel model(1000);
        model.slow = true;
        QmlStage stage("DampingWheel { id: wheel }");
        give(stage, model);
        while (model.asked) {
            model.deliver();
            QCoreApplication::processEvents();
        }
        QCOMPARE(stage.number("wheel.count"), 1000);
    }

    void aModelWithNoEndIsRefused()
    {
        BatchModel model(2'000'000'000);
        QmlStage stage("DampingWheel { id: wheel; model: 3 }");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("at most 250000"));
        give(stage, model);
        QCOMPARE(stage.number("wheel.count"), 3);
    }

    void theFirstColumnIsFollowed()
    {
        QStandardItemModel model;
        model.appendRow({new QStandardItem("7"), new QStandardItem("Ann")});
        QmlStage stage("DampingWheel { id: wheel }");
        give(stage, model);
        model.removeColumn(0);
        QCOMPARE(stage.eval("wheel.entry(0).label"), "Ann");
    }

    void whatOnlyTheWheelHoldsIsNotCollected()
    {
        QmlStage stage(R"(
            property int alive: 0
            DampingWheel { id: wheel }
            Component { id: list; ListModel { ListElement { label: "Ann" } Component.onDestruction: root.alive = 0 } }
            Component { id: prize; QtObject { property string label: "Tea" } })");
        stage.eval("root.alive = 1; wheel.model = list.createObject(null); 0");
        collectGarbage(stage);
        QCOMPARE(stage.eval("wheel.entry(0).label"), "Ann");
        stage.eval("wheel.model = [prize.createObject(null)]; 0");
        collectGarbage(stage);
        QCOMPARE(stage.eval("wheel.entry(0).label"), "Tea");
        QCOMPARE(stage.number("root.alive"), 0);
    }

    void objectsInAListAreFollowed()
    {
        QmlStage stage(R"(
            property int stock: 3
            property int heard: wheel.count
            property list<QtObject> prizes: [
                QtObject { property string label: "Tea"; property int odds: root.stock },
                QtObject { property string label: "Cake" }
            ]
            Component { id: prize; QtObject { property string label: "Pie" } }
            DampingWheel { id: wheel; model: root.prizes })");
        QCOMPARE(stage.number("wheel.chance(0)"), 0.75);
        stage.eval("root.stock = 0");
        QCOMPARE(stage.number("wheel.chance(0)"), 0);

        stage.eval("wheel.model = ['Tea', prize.createObject(root)]; wheel.model[1].destroy()");
        QTRY_COMPARE(stage.number("root.heard"), 1);
        QCOMPARE(stage.eval("wheel.entry(0).label"), "Tea");
    }
};

PIROUETTE_TEST(WheelModelsTest)
#include "tst_wheel_models.moc"
