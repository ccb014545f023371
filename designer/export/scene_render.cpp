#include "export/scene_render.h"

#include "engine/sound/sound_recording.h"
#include "export/performance.h"

namespace pirouette::designer {

namespace {

constexpr int mostRenderedFrames = 1'000'000;

/// More than `mostRenderedFrames` if there are too many.
int countFrames(const RenderPlan &plan, const QUrl &sceneUrl, const CancelCheck &cancelled)
{
    const auto framesIn = [&](double duration) {
        return static_cast<int>(std::clamp(std::round(duration * plan.fps / 1000), 1.0, mostRenderedFrames + 1.0));
    };
    if (plan.duration)
        return framesIn(*plan.duration);
    const SoundRecording unheard;
    Performance rehearsal(plan, sceneUrl);
    int frames = 1;
    for (; rehearsal.isMoving() && frames <= mostRenderedFrames && !cancelled(); ++frames)
        rehearsal.nextFrame();
    // A second more shows a wheel's winner, or what the last cue has led to.
    return std::max(frames, framesIn(plan.leastDuration)) +
           (plan.wheel.isEmpty() && plan.cues.isEmpty() ? 0 : plan.fps);
}

} // namespace

QString renderScene(const format::Scene &scene, const QUrl &sceneUrl, const RenderRequest &request,
                    const RenderProgress &progress, const CancelCheck &cancelled)
{
    QString error;
    const std::optional<RenderPlan> plan = planRender(scene, sceneUrl, request, &error);
    if (!plan)
        return error;
    const bool transparent = plan->background.alpha() < 255 && scene.background.alpha() < 255;
    const auto sink = FrameSink::open(request.output, {plan->size, plan->fps, transparent}, cancelled, &error);
    if (!sink)
        return error;
    const int frames = countFrames(*plan, sceneUrl, cancelled);
    if (frames > mostRenderedFrames)
        return QStringLiteral("a render can have at most %1 frames; give a shorter duration").arg(mostRenderedFrames);

    const SoundRecording sound;
    Performance performance(*plan, sceneUrl);
    for (int frame = 0; frame < frames && error.isEmpty() && !cancelled(); ++frame) {
        if (frame > 0)
            performance.nextFrame();
        error = sink->add(performance.picture());
        progress(frame + 1, frames);
    }
    if (error.isEmpty() && !cancelled()) {
        error = sink->finish(sound);
        if (error.isEmpty())
            return {};
    }
    return cancelled() ? QStringLiteral("cancelled; nothing was written") : error;
}

} // namespace pirouette::designer
