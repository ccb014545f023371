#pragma once

#include "engine/properties/channel.h"

namespace pirouette {

/// Hears when a layout, a binding or anything else but Pirouette writes a channel. That value becomes the rest of the
/// motions that are heading there, and what they were showing is put back before a frame can show the jump.
class RestFollower : public QObject
{
    Q_OBJECT

public:
    explicit RestFollower(Channel &channel);

    /// Returns how many claims it now serves.
    int addClaims(int count) { return m_claims += count; }
    /// These enclose each of Pirouette's own writes. The first gives the value to write.
    Numbers beginWrite(const Numbers &numbers);
    void endWrite();

    /// If the channel is the geometry of an item that a positioner may not have placed yet, has it do so now.
    static void settleLayout(const Channel &channel);

private slots:
    void propertyChanged();

private:
    /// Moves them by `shift` if there is one, and else to `rest`. Returns whether a motion that follows was showing
    /// `shown` away from its old rest.
    bool moveRests(const Numbers &rest, const Numbers &shown, const std::optional<Numbers> &shift = {});

    Channel &m_channel;
    /// Of a width or a height that nobody else has set.
    std::optional<double> m_implicitSize;
    Numbers m_shown;
    int m_claims = 0;
    bool m_writing = false;
    bool m_inLayout;
};

} // namespace pirouette
