#include "engine/adoption/property_job.h"

#include "engine/adoption/adopted_tree.h"
#include "engine/engine.h"

#include <private/qanimationgroupjob_p.h>

namespace pirouette {
namespace {

std::optional<SpringFlight::State> momentumOn(const Claim &own)
{
    for (const Claim *claim = own.channel->firstClaim(); claim; claim = claim->following()) {
        if (claim == &own || !own.channel->isFreeFor(*claim))
            continue;
        // Only an answer runs a user's curve, which may change the claims.
        if (const auto state = claim->driver->momentum(*claim))
            return state;
    }
    return std::nullopt;
}

} // namespace

PropertyJob::PropertyJob(Origin origin, std::span<const Goal> goals)
    : TreeMember(std::move(origin)),
      m_several(goals.size() > 1 ? std::make_unique<Move[]>(goals.size())
                                 : nullptr), // NOLINT(modernize-avoid-c-arrays)
      m_moves(m_several ? m_several.get() : &m_only, goals.size()),
      m_madeAt(tree().now())
{
    for (std::size_t i = 0; i < m_moves.size(); ++i) {
        Move &move = m_moves[i];
        const Goal &goal = goals[i];
        move.claim.driver = this;
        move.claim.setChannel(goal.channel);
        move.to = goal.to;
        move.mixing = goal.mixing;
        move.turning = goal.turning;
        move.hasFrom = goal.from.has_value();
        // The job that this one replaces has been stopped, and is deleted before this one starts.
        const auto carried = move.hasFrom ? std::nullopt : momentumOn(move.claim);
        move.isCarried = carried.has_value();
        move.start = carried.value_or(SpringFlight::State{goal.from.value_or(Numbers(0))});
        move.shown = move.isCarried ? move.claim.channel->read().numbers : Numbers(0);
    }
}

void PropertyJob::readStarts()
{
    const auto alive = watchDeletion();
    for (std::size_t i = 0; alive && i < m_moves.size(); ++i) {
        Move &move = m_moves[i];
        const Channel &channel = *move.claim.channel;
        move.isCarried =
            move.isCarried && !m_hasRead && tree().now() == m_madeAt && channel.read().numbers == move.shown;
        if (!move.hasFrom && !move.isCarried) {
            const Numbers present = channel.readFor(move.claim).numbers;
            if (!alive)
                return;
            move.start = {present};
        }
        move.isAtStart = !move.hasFrom && !move.isCarried && !channel.owner() && move.turning == Turning::Numerical;
        move.start.value.x = turnedStart(move.start.value.x, move.to.numbers.x, move.turning);
    }
}

void PropertyJob::showStart()
{
    const auto alive = watchDeletion();
    for (std::size_t i = 0; alive && i < m_moves.size(); ++i) {
        if (Move &move = m_moves[i]; move.hasFrom && !move.released && !move.claim.channel->owner())
            move.claim.channel->write(Numbers(move.start.value));
    }
}

void PropertyJob::topLevelAnimationLoopChanged()
{
    TreeMember::topLevelAnimationLoopChanged();
    // As in Qt, a job with loops of its own keeps its first start.
    m_readsAnew = loopCount() == 1;
}

void PropertyJob::updateState(State newState, State)
{
    // A handler has stopped the group while that was starting its children.
    if (newState == Running && group() && group()->isStopped())
        return stop();
    if (newState != Stopped || !std::exchange(m_claiming, false))
        return;
    // A curve that a frame has just shown leaves nothing that the property does not tell.
    const bool handsOn = !isAtEnd() && (hasVelocity() || !tree().engine().isSampled());
    m_stoppedAt = handsOn ? tree().now() : never;
    m_stoppedTime = handsOn ? timePlus(tree().lead()) : 0;
    for (Move &move : moves()) {
        move.shown = handsOn ? move.claim.channel->read().numbers : Numbers(0);
        move.claim.release();
    }
    tree().wake();
}

void PropertyJob::updateCurrentTime(int)
{
    tree().wake();
    const auto alive = watchDeletion();
    const auto goesOn = [&] { return alive && !isStopped(); };
    // Under an AnimationController it claims nothing, as it never ends.
    const bool takes = !m_claiming && tree().isActive();
    for (std::size_t i = 0; takes && goesOn() && i < m_moves.size(); ++i) {
        const Claim &claim = m_moves[i].claim;
        if (const Claim *owner = claim.channel->owner(); owner && &owner->driver->motion() != &tree())
            claim.channel->catchUpOwner(claim);
    }
    if (goesOn() && (!m_hasRead || (m_readsAnew && !isAtEnd()))) {
        readStarts();
        if (alive) {
            m_hasRead = true;
            startsChanged();
        }
    }
    if (!goesOn())
        return;
    m_readsAnew = false;
    if (takes)
        takeProperties();
    if (!goesOn())
        return;
    const double time = timePlus(tree().fraction());
    for (std::size_t i = 0; goesOn() && i < m_moves.size(); ++i)
        write(i, time);
}

void PropertyJob::takeProperties()
{
    m_claiming = true;
    QVarLengthArray<std::shared_ptr<Motion>, 2> losers;
    for (Move &move : moves()) {
        auto loser = move.released || !move.claim.channel->object() ? nullptr : move.claim.take();
        if (loser && loser.get() != &tree())
            losers.append(std::move(loser));
    }
    for (const auto &loser : losers)
        loser->takenOver();
}

void PropertyJob::write(std::size_t index, double time)
{
    Move &move = m_moves[index];
    Channel &channel = *move.claim.channel;
    if (move.claim.lost)
        return;
    if (channel.kind() == ValueKind::Other) {
        // A NumberAnimation makes a bool true as soon as it is above 0.
        const bool hasSetOff = time != (origin().reversed ? duration() : 0);
        if (isAtEnd() || (hasSetOff && move.to.other.typeId() == QMetaType::Bool && move.to.other.toBool()))
            channel.write(PropertyValue(move.to));
        return;
    }
    const auto alive = watchDeletion();
    const Numbers value = stateAt(index, time).value;
    if (!alive || isStopped() || move.claim.lost)
        return;
    if (!std::exchange(move.isAtStart, false) || value != move.start.value)
        channel.write(value);
}

bool PropertyJob::aim(Lane &lane) const
{
    const Claim &claim = m_only.claim;
    if (!claim.channel || claim.channel->owner() != &claim || claim.lost || claim.channel->kind() == ValueKind::Other)
        return false;
    lane.setClaims(&claim, 1);
    lane.routes[0] = claim.channel->route();
    return true;
}

Motion &PropertyJob::motion()
{
    return tree();
}

std::size_t PropertyJob::indexOf(const Claim &claim) const
{
    const auto all = moves();
    return std::ranges::find_if(all, [&claim](const Move &move) { return &move.claim == &claim; }) - all.begin();
}

Outlook PropertyJob::outlook(const Claim &claim)
{
    if (claim.channel->kind() == ValueKind::Other)
        return {};
    const std::size_t index = indexOf(claim);
    Outlook outlook{.end = loopCount() < 0 ? std::nullopt : std::optional(m_moves[index].to.numbers)};
    if (const double lead = tree().lead(); lead != tree().fraction())
        outlook.now = stateAt(index, timePlus(lead)).value;
    return outlook;
}

std::optional<SpringFlight::State> PropertyJob::momentum(const Claim &claim)
{
    const Channel &channel = *claim.channel;
    if (channel.kind() == ValueKind::Other || claim.lost || (!m_claiming && m_stoppedAt != tree().now()))
        return std::nullopt;
    // A property that has been set since has made a jump.
    const std::size_t index = indexOf(claim);
    if (!m_claiming && channel.read().numbers != m_moves[index].shown)
        return std::nullopt;
    return stateAt(index, m_claiming ? timePlus(tree().lead()) : m_stoppedTime);
}

bool PropertyJob::claimLost(Claim &claim)
{
    tree().wake();
    const Claim *owner = claim.channel->owner();
    if (owner && owner != &claim && &owner->driver->motion() == &tree())
        return true;
    claim.lost = true;
    for (Claim *other = claim.channel->firstClaim(); other; other = other->following())
        other->lost = other->lost || (other->state == Claim::State::Driving && &other->driver->motion() == &tree());
    return false;
}

void PropertyJob::claimChanged(Claim &claim)
{
    tree().wake();
    if (claim.lost)
        claim.release();
}

void PropertyJob::letGo(Claim &claim)
{
    tree().wake();
    m_moves[indexOf(claim)].released = claim.lost = true;
    claim.release();
}

bool PropertyJob::hasLostAll() const
{
    return std::ranges::all_of(moves(), [](const Move &move) { return move.claim.lost; });
}

void LeadIn::updateCurrentTime(int)
{
    if (!isStopped() && !origin().reversed && !std::exchange(m_hasShown, true))
        m_job.showStart();
}

} // namespace pirouette
