// The part of Channel that tells when a Row or a Column is adding its padding to an item's position.

#include "engine/properties/channel.h"
#include "engine/properties/item_writing.h"

#include <private/qquickpositioners_p.h>

#include <algorithm>
#include <span>

namespace pirouette {
namespace {

/// A positioner's list of items is a std::vector in newer Qt, and a QPODVector in older.
template <typename List>
auto spanOf(const List &list)
{
    if constexpr (requires { list.size(); })
        return std::span(list);
    else
        return std::span(list.count() > 0 ? &list.at(0) : nullptr, static_cast<std::size_t>(list.count()));
}

/// Only a subclass may ask how much padding a positioner has given each item.
struct PaddingPositioner : QQuickBasePositioner {
    /// The padding that the item has yet to get. Empty if the positioner passes over the item.
    static std::optional<double> owedTo(const QQuickItem &item, const QQuickBasePositioner &positioner, Route route)
    {
        const auto items = spanOf(positioner.*&PaddingPositioner::positionedItems);
        const auto placed = std::ranges::find(items, &item, &PositionedItem::item);
        if (placed == items.end())
            return std::nullopt;
        return route == Route::X ? positioner.leftPadding() - placed->leftPadding
                                 : positioner.topPadding() - placed->topPadding;
    }
};

} // namespace

std::optional<Numbers> Channel::paddingAdded(const Numbers &before, const Numbers &now) const
{
    if (!m_object || (m_route != Route::X && m_route != Route::Y))
        return std::nullopt;
    const auto &item = static_cast<const QQuickItem &>(*m_object);
    const QQuickItem *parent = item.parentItem();
    if (!parent || !parent->inherits(m_route == Route::X ? "QQuickColumn" : "QQuickRow"))
        return std::nullopt;
    const auto owed = PaddingPositioner::owedTo(item, static_cast<const QQuickBasePositioner &>(*parent), m_route);
    // The positioner adds the new padding and subtracts the old, which may round even where they are equal.
    if (!owed || std::abs(now.x - before.x - *owed) > hair / 100)
        return std::nullopt;
    return Numbers(*owed, 0, 0, 0);
}

} // namespace pirouette
