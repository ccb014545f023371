// The textbook solution for a mass of 1 with a response in ms and a bounce from 0 to below 1. Returns [offset, velocity].
export function swing(response, bounce, offset, velocity, ms) {
    const omega = 2 * Math.PI / (response / 1000);
    const decay = (1 - bounce) * omega;
    const t = ms / 1000;
    const damped = Math.sqrt(omega * omega - decay * decay);
    const cosine = Math.cos(damped * t);
    const sine = damped > 0 ? Math.sin(damped * t) / damped : t;
    const envelope = Math.exp(-decay * t);
    return [envelope * (offset * cosine + (velocity + decay * offset) * sine),
        envelope * (velocity * cosine - (omega * omega * offset + decay * velocity) * sine)];
}
