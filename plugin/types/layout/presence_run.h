#pragma once

#include "engine/eased_run.h"
#include "engine/properties/channel.h"
#include "types/layout/item_offset.h"

#include <vector>

namespace pirouette {

/// Moves properties of an item between their own values and hidden ones. A property's own value is its rest, which
/// follows bindings and layouts for as long as the property is away from it.
class PresenceRun final : public EasedRun, public Driver
{
public:
    struct HiddenValue {
        ChannelRef channel;
        Numbers value{0};
    };

    /// It begins at rest, and shown.
    PresenceRun(std::shared_ptr<Engine> engine, std::function<void()> ended, QQuickItem &item);

    void detach() override;

    /// Where it is, or is going.
    bool isShown() const { return m_shown; }
    /// A property that is no longer among them gets its own value back. An exit keeps to its time.
    void setHidden(const std::vector<HiddenValue> &values, QPointF offset);
    /// Goes to the hidden values with no motion.
    void hide();
    /// Sets off from the present values, and takes every property. `length` is that of the whole way.
    void launch(bool shown, Nanos length, const Easing &easing);

private:
    struct Part {
        Claim claim;
        Numbers hidden{0};
        Numbers from{0};
        /// What the property was left at, away from its own value. Anything else there is someone's new value for it.
        std::optional<Numbers> left;
    };
    /// A list never changes, so a loop that holds it is safe from handlers that set another.
    using Parts = std::vector<std::shared_ptr<Part>>;

    void show(double amount) override;
    void conclude(bool finished) override;

    Motion &motion() override { return *this; }
    Outlook outlook(const Claim &claim) override;
    bool hides(const Claim &claim) const override;
    bool claimLost(Claim &claim) override;
    void claimChanged(Claim &) override {}

    /// Has those parts join the pass that is under way, and shows it.
    void takeParts(bool (*wanted)(const Part &), bool fromHidden);
    /// Finds the part's present value and, unless it knows it, its own. Returns false if a handler has taken over.
    bool capture(Part &part);
    void showHidden();
    Numbers goalOf(const Part &part) const { return m_shown ? part.claim.rest->value.numbers : part.hidden; }
    Numbers valueOf(const Part &part, double amount) const;

    std::shared_ptr<const Parts> m_parts = std::make_shared<Parts>();
    OffsetDrawing m_drawing;
    QPointF m_hiddenOffset;
    QPointF m_fromOffset;
    /// From 0 when hidden to 1 when shown: as last shown, and as the pass began.
    double m_level = 1;
    double m_fromLevel = 1;
    bool m_shown = true;
};

} // namespace pirouette
