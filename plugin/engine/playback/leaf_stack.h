#pragma once

#include "engine/playback/view.h"

#include <QVarLengthArray>

namespace pirouette {

/// When a node with outputs has its turn, in the local time of the root.
struct Turn {
    Node *node = nullptr;
    /// It shows in no other time than this.
    SpanIndex::Span span{-never, never};
    /// Where it sets out from what it finds. In a backward parent that is at the far end of the span.
    Nanos begins = Timing::before;
    /// Where it would end if all its ancestors played forwards.
    Nanos forwardEnd = never;
    /// Whether no ancestor but the root loops or plays backwards, so that it is active all through its span.
    bool isPlain = true;
};

/// The leaves of one run that write the same properties, each as a layer, in the order of their turns. It chooses the
/// layer that shows, captures what each sets out from, holds the claims, writes, and fills in a lane for the frames.
///
/// Of the active layers, the one of the highest rank shows. If none is active, the one that was so last holds its
/// value.
class LeafStack final : public Sampled, public Driver
{
public:
    /// Up to four scalars of one object, or one property of any kind.
    static constexpr std::size_t widest = 4;

    /// Give all layers, which must be equally wide, and then call `attach()`.
    void addLayer(Outputs outputs);
    void attach(Run &run);

    /// Writes the values of `view`. Unless `again`, it leaves alone what already shows them.
    void show(const View &view, bool again = false) { apply(choose(view), again, false); }
    /// The same, but only a value that no active layer gives.
    void showHeld(const Moment &root);
    /// Puts back what one of its outputs found. With `yields`, only if no other motion drives the property.
    void restore(const Output &output, bool yields);
    /// Empties its lane, and has the frames visit it if the run is moving.
    void wake();
    /// The run has ended.
    void leave();
    /// The root's local times outside which its values stand still.
    SpanIndex::Span movingSpan() const;

    /// Lets other motions on the output's property deliver what is due, which may run any handler.
    void catchUp(const Output &output);
    /// Reads what the output sets out from, unless that is settled. Returns whether it has changed.
    bool capture(Output &output, Output::State state);
    /// The cursor has come to the node. If it is running, it takes its properties.
    static void enterAll(Node &node);
    static void releaseAll(Node &node);

private:
    struct Layer {
        std::array<Output *, widest> outputs{};
        /// Of this layer and those before it: the highest rank, and the one that ends last.
        std::uint32_t topRank = 0;
        int lastToEnd = 0;
    };

    /// For finding among several layers.
    struct Index {
        SpanIndex spans;
        /// In order.
        std::vector<Nanos> ends;
        bool isPlain = true;
    };

    struct Choice {
        int layer = SpanIndex::none;
        Moment moment;
    };

    static constexpr Nanos unbegun = Timing::before - 1;
    static constexpr Nanos unknown = Timing::before - 2;

    void visit() override;
    Motion &motion() override;
    Outlook outlook(const Claim &claim) override;
    bool claimLost(Claim &claim) override;
    void claimChanged(Claim &claim) override;
    void letGo(Claim &claim) override;

    Outputs outputsOf(int layer) const { return {m_layers[layer].outputs.data(), m_width}; }
    Node &nodeOf(int layer) const { return *m_layers[layer].outputs.front()->node; }
    const Turn &turnOf(int layer) const;
    bool outranks(int a, int b) const { return std::pair(nodeOf(a).rank, a) > std::pair(nodeOf(b).rank, b); }
    /// With the layer, it tells whether a value has been shown already.
    Nanos keyOf(const Choice &choice) const;
    bool isShown(const Choice &choice) const { return choice.layer == m_shownLayer && keyOf(choice) == m_shownKey; }

    Choice choose(const View &view) const;
    /// Among the first `count` layers.
    Choice chooseByTime(const Moment &root, int count) const;
    bool beats(const Choice &a, const Choice &b) const;
    Segment segmentOf(const Choice &choice) const;
    PropertyValue valueOf(const Choice &choice, const Segment &segment) const;
    Numbers numbersOf(const Choice &choice, int slot) const;
    Outlook outlookOf(const Choice &choice, int slot, int direction) const;
    void findRest(Output &output, const Choice &below, const PropertyValue &present);

    void apply(const Choice &choice, bool again, bool isFrame);
    /// Returns whether the frames now write it without a visit.
    bool planFrames(const Choice &choice, const Segment &segment);
    void write(int layer, const PropertyValue &value);

    std::uint8_t m_width = 0;
    /// A bit for each property that it has let go of for this run.
    std::uint8_t m_released = 0;
    /// Counts the writes, so that one which a handler has overtaken goes no further.
    std::uint16_t m_writes = 0;
    Run *m_run = nullptr;
    /// One for each property.
    std::unique_ptr<Claim[]> m_claims; // NOLINT(modernize-avoid-c-arrays)
    std::unique_ptr<Index> m_index;
    QVarLengthArray<Layer, 1> m_layers;
    Nanos m_shownKey = unknown;
    int m_shownLayer = SpanIndex::none;
    /// The cursor has entered no layer from this one on.
    int m_entered = 0;
    int m_claimingLayers = 0;
};

} // namespace pirouette
