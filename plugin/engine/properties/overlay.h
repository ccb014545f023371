#pragma once

#include "engine/properties/channel.h"

#include <vector>

namespace pirouette {

/// What additive motions lay over a channel. Each moves a layer: a channel of its own, which begins at 0. The property
/// shows what lies beneath plus what the layers have moved, whoever writes it.
///
/// What a layer has left behind stays on top for as long as the same motion drives beneath, and then becomes part of
/// the value beneath.
class Overlay : public QObject
{
    Q_OBJECT

public:
    explicit Overlay(Channel &channel);

    void add(Channel &layer, const void *key);
    void remove(const Channel &layer);
    /// Null if no layer has that key, or if the key is null.
    Channel *find(const void *key) const;
    bool isWriting() const { return m_writing; }
    Numbers read(const Channel &layer) const;
    void write(const Channel &layer, const Numbers &value);

    /// The value without the layers whose runs have not ended.
    Numbers readBeneath();
    void writeBeneath(const Numbers &value);
    /// What the other layers have left on top.
    Numbers leftover() const { return sum(false); }
    /// Makes that a part of the value beneath.
    void absorb();

private slots:
    void propertyChanged();

private:
    struct Layer {
        Channel *channel;
        const void *key;
        Numbers value{0};
        /// The part of it that is in the value beneath.
        Numbers absorbed{0};
    };

    Numbers sum(bool withLive) const;
    /// Takes what someone else has written as the value beneath.
    void catchUp();
    void show();

    Channel &m_channel;
    std::vector<Layer> m_layers;
    Numbers m_beneath;
    /// Of layers that are gone.
    Numbers m_left{0};
    Numbers m_shown;
    /// Of a width or a height that nothing but the layers has set.
    bool m_followedContent = false;
    bool m_writing = false;
};

} // namespace pirouette
