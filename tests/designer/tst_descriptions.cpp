#include "animate_journey.h"
#include "export/scene_schema.h"
#include "format/item_values.h"
#include "format/kinds/part_kinds.h"
#include "format/scene_file.h"
#include "support/test_registry.h"

#include <QTest>

using namespace pirouette;
using format::Field;
using test::AnimateJourney;

/// Whatever the descriptions have, the designer and the manual must have too.
class DescriptionsTest : public QObject
{
    Q_OBJECT

    static void unfoldSections(AnimateJourney &user, const auto &fields)
    {
        for (const Field &field : fields) {
            const QQuickItem *header = user.lookFor("section." + QString::fromUtf8(field.section.title));
            if (header && !header->parentItem()->property("expanded").toBool())
                user.click(header->objectName());
        }
    }

    /// Gives the control, as a person would, a value that is not the default. Returns it, or nothing if the value is
    /// the control's own choice.
    static QVariant change(AnimateJourney &user, const QString &control, const Field &field)
    {
        using enum Field::Type;
        if (!field.choices.isEmpty()) {
            const format::Choice other = field.choices.at(field.choices.first().value == field.defaultValue ? 1 : 0);
            if (other.icon.isEmpty())
                user.choose(control, other.label);
            else
                user.click(control + u'.' + other.value.toString());
            return other.value;
        }
        switch (field.type) {
        case Number:
        case Integer:
        case Loops:
            user.fill(control, "37");
            return field.unit == u"%" ? 0.37 : field.unit == u"s" ? 37000 : 37;
        case Bool:
            user.click(control);
            return !field.defaultValue.toBool();
        case Color:
            user.fill(control, "#123456");
            return QColor(0x12, 0x34, 0x56);
        case Text:
        case Paragraph:
        case Data:
            user.fill(control, "<b>typed");
            return "<b>typed";
        case Offset:
            user.fill(control + ".x", "3");
            user.fill(control + ".y", "7");
            return QVector3D(3, 7, 0);
        case Place:
            user.choose(control, "spot");
            return QVariant::fromValue(format::Operand{.item = "spot"});
        case KeyValue:
            user.fill(control, "37");
            return 37;
        case References:
            // There is a control for each key of the timeline that is played.
            return {};
        default:
            // These open a dialog or a gallery, which have tests of their own.
            user.find(control);
            return {};
        }
    }

    /// `read` gives the document's value.
    static void changeEach(AnimateJourney &user, const QString &group, QList<Field> fields,
                           const std::function<QVariant(const QString &)> &read)
    {
        unfoldSections(user, fields);
        // A check box may hide other fields.
        std::ranges::stable_partition(fields, [](const Field &field) { return field.type != Field::Type::Bool; });
        for (const Field &field : std::as_const(fields)) {
            // Giving a clip a place to come from has ticked this one.
            const bool isTicked = field.name == u"holdBefore" && read(field.name).toBool();
            const QVariant changed = change(user, group + u'.' + field.name, field);
            const QVariant given = isTicked ? false : changed;
            QVERIFY2(!given.isValid() || read(field.name) == given, qPrintable(field.name));
        }
    }

    template <typename Part>
    static void changeEachOf(AnimateJourney &user, const QString &group, const std::function<Part()> &part)
    {
        const auto &fields = format::describe<Part>().fields;
        changeEach(user, group, {fields.begin(), fields.end()},
                   [&](const QString &name) { return format::findByName(fields, name)->get(part()); });
    }

private slots:
    void theSchemaInTheManualIsUpToDate()
    {
        QFile file(PIROUETTE_SOURCE_DIR "/docs/scene.schema.json");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QVERIFY2(file.readAll() == designer::sceneSchema(), "Run: build/bin/pirouette schema > docs/scene.schema.json");
    }

    void theManualNamesEachFieldOfEachKind()
    {
        QFile file(PIROUETTE_SOURCE_DIR "/docs/scene-format.md");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QString page = QString::fromUtf8(file.readAll());
        const QString common = page.section("## Items", 1).section("| `type` |", 0, 0);
        for (const format::ItemKind &kind : format::itemKinds()) {
            const QString row = page.section("\n| `" + kind.name + "` |", 1, 1).section(u'\n', 0, 0);
            QVERIFY2(!row.isEmpty(), qPrintable(kind.name));
            for (const Field &field : kind.fields)
                QVERIFY2((common + row).contains(u'`' + field.name + u'`'), qPrintable(kind.name + '.' + field.name));
        }
    }

    void eachFieldOfAnItemHasAControl_data()
    {
        QTest::addColumn<QString>("name");
        for (const format::ItemKind &kind : format::itemKinds())
            QTest::newRow(qPrintable(kind.name)) << kind.name;
    }

    void eachFieldOfAnItemHasAControl()
    {
        QFETCH(QString, name);
        AnimateJourney user;
        user.startEmptyScene();
        format::Item item{.id = "it", .name = "it", .kind = name};
        // The size of a hub shows only with its picture.
        if (format::kindOf(item).field(u"hubImage"))
            item.properties.insert("hubImage", PIROUETTE_SOURCE_DIR "/tests/qml/wheel/green.png");
        user.document().reset({.items = {item}}, {}, {});
        user.settle();
        user.pick("it");
        QVERIFY2(!user.find("kindIcon")->property("path").toString().isEmpty(), "Icons.qml has no icon of this name");
        changeEach(user, "field", format::kindOf(user.item("it")).fields,
                   [&](const QString &field) { return user.value("it", field); });
    }

    /// A track's own two fields are its row's item and property.
    void eachFieldOfTheOtherPartsHasAControl()
    {
        AnimateJourney user;
        user.startEmptyScene();
        const QByteArray file = R"({ "version": 2,
            "items": [{ "id": "box", "type": "rectangle" }, { "id": "spot", "type": "locator" }],
            "timelines": [{ "id": "main", "markers": [{ "id": "marker", "name": "marker" }], "tracks": [
                { "target": "box", "clips": [{ "id": "clip" }] },
                { "target": "box", "property": "radius", "keys": [{ "id": "key", "value": 1 }] },
                { "sounds": [{ "id": "sound" }] }, { "timelines": [{ "id": "nested" }] }] }] })";
        user.document().reset(format::readScene(file, {}).scene.value(), {}, {});
        changeEachOf<format::Scene>(user, "field", [&] { return user.scene(); });

        user.enter(designer::Editor::Animate);
        const auto select = [&](const QString &id) {
            user.editor().selectParts({id});
            user.settle();
        };
        select("clip");
        changeEachOf<format::Clip>(user, "part", [&] { return user.track("box").clips.first(); });
        select("key");
        changeEachOf<format::Key>(user, "part", [&] { return user.track("box", "radius").keys.first(); });
        select("sound");
        changeEachOf<format::SoundClip>(user, "part", [&] { return user.timeline().tracks.at(2).sounds.first(); });
        select("nested");
        changeEachOf<format::NestedClip>(user, "part", [&] { return user.timeline().tracks.at(3).nested.first(); });
        select("marker");
        changeEachOf<format::Marker>(user, "part", [&] { return user.timeline().markers.first(); });
        user.click("timelineSettings");
        changeEachOf<format::Timeline>(user, "timeline", [&] { return user.timeline(); });
        user.click("timeline.loops.endless");
        QCOMPARE(user.timeline().loops, -1);
        QCOMPARE(format::checkScene(user.scene()), "");
    }
};

PIROUETTE_TEST(DescriptionsTest)
#include "tst_descriptions.moc"
