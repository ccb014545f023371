#include "format/json_scan.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <vector>

namespace pirouette::format {

namespace {

/// Calls `visit(character, start, end)` for each character outside a string, until it returns false. `start` and `end`
/// enclose the last string before it, without its quotation marks.
template <typename Visit>
void forEachJsonMark(const QByteArray &json, const Visit &visit)
{
    qsizetype start = 0;
    qsizetype end = 0;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            for (start = ++at; at < json.size() && json[at] != '"'; ++at)
                at += json[at] == '\\' ? 1 : 0;
            end = at;
        } else if (!visit(json[at], start, end)) {
            return;
        }
    }
}

} // namespace

qsizetype countJsonValues(const QByteArray &json)
{
    qsizetype count = 0;
    forEachJsonMark(json, [&count](char mark, qsizetype, qsizetype) {
        count += mark == ',' || mark == '[' || mark == '{' ? 1 : 0;
        return true;
    });
    return count;
}

std::optional<RepeatedField> findRepeatedField(const QByteArray &json)
{
    // The fields of the objects that are open, and where each object's begin.
    std::vector<std::pair<QByteArray, qsizetype>> fields;
    std::vector<qsizetype> starts;
    std::optional<RepeatedField> found;
    forEachJsonMark(json, [&](char mark, qsizetype start, qsizetype end) {
        if (mark == '{') {
            starts.push_back(std::ssize(fields));
        } else if (mark == ':') {
            QByteArray name = QByteArray::fromRawData(json.constData() + start, end - start);
            if (name.contains('\\'))
                name = QJsonDocument::fromJson("[\"" + name + "\"]").array().first().toString().toUtf8();
            fields.emplace_back(name, start);
        } else if (mark == '}') {
            const auto own = fields.begin() + starts.back();
            std::sort(own, fields.end());
            const auto twin =
                std::adjacent_find(own, fields.end(), [](auto &a, auto &b) { return a.first == b.first; });
            if (twin != fields.end())
                found = {QString::fromUtf8(twin->first), twin[1].second};
            fields.erase(own, fields.end());
            starts.pop_back();
        }
        return !found;
    });
    return found;
}

} // namespace pirouette::format
