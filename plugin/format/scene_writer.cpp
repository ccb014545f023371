#include "format/item_properties.h"
#include "format/scene_file.h"
#include "format/scene_layout.h"
#include "format/scene_report.h"

#include <QHash>

#include <limits>

namespace pirouette::format {

namespace {

QJsonValue variantAsJson(const QVariant &value)
{
    return value.typeId() == QMetaType::QColor ? colorText(value.value<QColor>()) : QJsonValue::fromVariant(value);
}

/// The shortest decimal that reads back as `value`: 0.1, not 0.10000000149.
double shortestDecimal(float value)
{
    for (int digits = 6; digits < std::numeric_limits<float>::max_digits10; ++digits) {
        const double rounded = QString::number(value, 'g', digits).toDouble();
        if (static_cast<float>(rounded) == value)
            return rounded;
    }
    return value;
}

/// Writes one JSON object, with its fields in the order of the calls. QJsonObject would sort them.
class PartWriter
{
public:
    PartWriter(QByteArray &out, int depth, layout::Style style) : m_out(out), m_depth(depth), m_style(style) {}

    void version() { put(u"version", sceneVersion); }
    void id(const QString &id) { text(u"id", id); }

    void text(QStringView name, const QString &value, const QString &fallback = {})
    {
        if (value != fallback)
            put(name, value);
    }

    void number(QStringView name, double value, double fallback, double = 0, double = 0)
    {
        if (value != fallback)
            put(name, value);
    }

    void integer(QStringView name, int value, int fallback, int, int) { number(name, value, fallback); }

    void flag(QStringView name, bool value, bool fallback)
    {
        if (value != fallback)
            put(name, value);
    }

    void loops(QStringView name, int value)
    {
        if (value != 1)
            put(name, value == -1 ? QJsonValue("infinite") : QJsonValue(value));
    }

    void size(const QSizeF &value, const QSizeF &)
    {
        put(u"width", value.width());
        put(u"height", value.height());
    }

    void color(QStringView name, const QColor &value, const QColor &fallback)
    {
        text(name, colorText(value), colorText(fallback));
    }

    void curve(QStringView name, const CurveText &value) { text(name, value.text); }

    void data(QStringView name, const QVariant &value)
    {
        if (value.isValid())
            put(name, variantAsJson(value));
    }

    void place(QStringView name, const Operand &value) { data(name, value.item.isEmpty() ? value.value : value.item); }

    void offset(QStringView name, const QVector3D &value)
    {
        QJsonObject axes;
        for (int axis = 0; axis < 3; ++axis) {
            if (value[axis] != 0)
                axes.insert(QString(QChar(u'x' + axis)), shortestDecimal(value[axis]));
        }
        if (!axes.isEmpty())
            put(name, axes);
    }

    void choice(QStringView name, auto value, const QStringList &names)
    {
        put(name, names.at(static_cast<int>(value)));
    }

    void references(QStringView name, const QMap<QString, QString> &value)
    {
        QJsonObject object;
        for (auto reference = value.begin(); reference != value.end(); ++reference)
            object.insert(reference.key(), reference.value());
        if (!object.isEmpty())
            put(name, object);
    }

    void list(QStringView name, const auto &members, layout::Style style, const auto &fields)
    {
        lines(name, members, [&](const auto &member) {
            PartWriter writer(m_out, m_depth + 2, style);
            fields(writer, member);
        });
    }

    void items(const QList<Item> &all)
    {
        // An item whose parent is no group before it goes to the top, so that nothing is left out.
        Children children;
        for (const Item &item : all) {
            children[children.contains(item.parent) ? item.parent : QString()].append(&item);
            if (item.kind == Item::Kind::Group)
                children[item.id];
        }
        itemsOf({}, children);
    }

    /// Ends the object.
    void rest(const QJsonObject &unknown)
    {
        for (auto field = unknown.begin(); field != unknown.end(); ++field)
            put(field.key(), field.value());
        if (m_empty)
            m_out += '{';
        else
            space(m_depth);
        m_out += '}';
    }

private:
    using Children = QHash<QString, QList<const Item *>>;

    void itemsOf(const QString &parent, Children &children)
    {
        lines(u"items", children.take(parent),
              [&](const Item *item) { PartWriter(m_out, m_depth + 2, layout::Style::Block).item(*item, children); });
    }

    void item(const Item &item, Children &children)
    {
        id(item.id);
        text(u"name", item.name, item.id);
        choice(u"type", item.kind, kindNames());
        for (const ItemProperty &property : itemProperties(item.kind)) {
            if (const QVariant value = item.properties.value(property.name); value != property.defaultValue)
                data(property.name, value);
        }
        flag(u"locked", item.locked, false);
        if (item.kind == Item::Kind::Wheel)
            lines(u"entries", item.entries, [&](const QVariantMap &member) { entry(member); });
        if (item.kind == Item::Kind::Group)
            itemsOf(item.id, children);
        rest(item.unknown);
    }

    void entry(QVariantMap roles)
    {
        if (roles.size() == 1 && roles.firstKey() == u"label") {
            m_out += jsonText(roles.first().toString());
            return;
        }
        PartWriter writer(m_out, 0, layout::Style::OneLine);
        for (const QString &role : QStringList{"label", "size", "odds", "color", "image"})
            writer.data(role, roles.take(role));
        writer.rest(QJsonObject::fromVariantMap(roles));
    }

    void lines(QStringView name, const auto &members, const auto &writeMember)
    {
        if (members.isEmpty())
            return;
        begin(name);
        char separator = '[';
        for (const auto &member : members) {
            m_out += std::exchange(separator, ',');
            space(m_depth + 2);
            writeMember(member);
        }
        space(m_depth + 1);
        m_out += ']';
    }

    void put(QStringView name, const QJsonValue &value)
    {
        begin(name);
        m_out += jsonText(value);
    }

    void begin(QStringView name)
    {
        m_out += std::exchange(m_empty, false) ? '{' : ',';
        space(m_depth + 1);
        m_out += jsonText(name.toString()) + ": ";
    }

    void space(int depth)
    {
        if (m_style == layout::Style::OneLine)
            m_out += ' ';
        else
            m_out.append('\n').append(qsizetype{2} * depth, ' ');
    }

    QByteArray &m_out;
    int m_depth;
    layout::Style m_style;
    bool m_empty = true;
};

} // namespace

QByteArray writeScene(const Scene &scene)
{
    QByteArray out;
    PartWriter writer(out, 0, layout::Style::Block);
    layout::scene(writer, scene);
    return out + '\n';
}

} // namespace pirouette::format
