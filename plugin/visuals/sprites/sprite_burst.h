#pragma once

#include "core/deletion_watch.h"
#include "types/motion_group.h"
#include "visuals/pictures/rastered_item.h"
#include "visuals/sprites/sprite_run.h"

namespace pirouette {

/// Throws many sprites, with no item for each. A burst keeps the settings, the origin and the target that it was thrown
/// with.
class PIROUETTE_EXPORT SpriteBurst : public pirouette::RasteredItem, private SpriteRun::Listener
{
    Q_OBJECT
    QML_ELEMENT

    /// Gives the shapes, and the default of each property that has a RESET. Default Confetti.
    Q_PROPERTY(Preset preset READ preset WRITE setPreset NOTIFY presetChanged FINAL)
    /// A local picture in place of the preset's shapes. Only `colors` that are set tint it.
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    Q_PROPERTY(QVariantList colors READ colors WRITE setColors RESET resetColors NOTIFY colorsChanged FINAL)
    /// How many `burst()` throws, and `progress` shows.
    Q_PROPERTY(int count READ count WRITE setCount RESET resetCount NOTIFY countChanged FINAL)
    /// Of the fastest sprite, in pixels a second.
    Q_PROPERTY(double speed READ speed WRITE setSpeed RESET resetSpeed NOTIFY speedChanged FINAL)
    /// In degrees: the direction, clockwise from straight up, and the whole width of the fan round it.
    Q_PROPERTY(double angle READ angle WRITE setAngle RESET resetAngle NOTIFY angleChanged FINAL)
    Q_PROPERTY(double spread READ spread WRITE setSpread RESET resetSpread NOTIFY spreadChanged FINAL)
    /// Downward, in pixels a second each second.
    Q_PROPERTY(double gravity READ gravity WRITE setGravity RESET resetGravity NOTIFY gravityChanged FINAL)
    /// A second: speed falls by a factor of e in 1 / `drag` seconds.
    Q_PROPERTY(double drag READ drag WRITE setDrag RESET resetDrag NOTIFY dragChanged FINAL)
    /// In milliseconds: the longest life, and the time from the first sprite's start to the last's.
    Q_PROPERTY(double lifetime READ lifetime WRITE setLifetime RESET resetLifetime NOTIFY lifetimeChanged FINAL)
    Q_PROPERTY(double stagger READ stagger WRITE setStagger RESET resetStagger NOTIFY staggerChanged FINAL)
    /// Of the largest sprite, in pixels.
    Q_PROPERTY(
        double spriteSize READ spriteSize WRITE setSpriteSize RESET resetSpriteSize NOTIFY spriteSizeChanged FINAL)
    /// Each burst differs from the last, and each write begins the series anew. Default 0.
    Q_PROPERTY(int seed READ seed WRITE setSeed NOTIFY seedChanged FINAL)
    /// The item to whose centre the sprites fly.
    Q_PROPERTY(QQuickItem *target READ target WRITE setTarget NOTIFY targetChanged FINAL)
    Q_PROPERTY(pirouette::MotionGroup *group READ group WRITE setGroup NOTIFY groupChanged FINAL)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged FINAL)
    /// From 0 to 1: shows the seed's first burst, with the present settings, at that share of `duration`.
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged FINAL)
    /// Of a burst of `count` sprites, in milliseconds.
    Q_PROPERTY(double duration READ duration NOTIFY durationChanged FINAL)
    /// The sprites that are in the air, or wait to set off.
    Q_PROPERTY(int activeCount READ activeCount NOTIFY activeCountChanged FINAL)

public:
    enum Preset : int { Confetti, Coins, Sparkles };
    Q_ENUM(Preset)

    /// What one item's `burst()` may have alive at a time.
    static constexpr int maxSprites = 1'000'000;
    static constexpr int maxBursts = 10'000;
    static constexpr int maxColors = 32;

    explicit SpriteBurst(QQuickItem *parent = nullptr);
    ~SpriteBurst() override;

    Preset preset() const { return m_preset; }
    void setPreset(Preset preset);
    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    QVariantList colors() const;
    void setColors(const QVariantList &colors);
    void resetColors() { setColors({}); }
    int count() const { return static_cast<int>(setting(SpriteSetting::Count)); }
    void setCount(int count) { setSetting(SpriteSetting::Count, count); }
    void resetCount() { setSetting(SpriteSetting::Count, {}); }
    double speed() const { return setting(SpriteSetting::Speed); }
    void setSpeed(double speed) { setSetting(SpriteSetting::Speed, speed); }
    void resetSpeed() { setSetting(SpriteSetting::Speed, {}); }
    double angle() const { return setting(SpriteSetting::Angle); }
    void setAngle(double angle) { setSetting(SpriteSetting::Angle, angle); }
    void resetAngle() { setSetting(SpriteSetting::Angle, {}); }
    double spread() const { return setting(SpriteSetting::Spread); }
    void setSpread(double spread) { setSetting(SpriteSetting::Spread, spread); }
    void resetSpread() { setSetting(SpriteSetting::Spread, {}); }
    double gravity() const { return setting(SpriteSetting::Gravity); }
    void setGravity(double gravity) { setSetting(SpriteSetting::Gravity, gravity); }
    void resetGravity() { setSetting(SpriteSetting::Gravity, {}); }
    double drag() const { return setting(SpriteSetting::Drag); }
    void setDrag(double drag) { setSetting(SpriteSetting::Drag, drag); }
    void resetDrag() { setSetting(SpriteSetting::Drag, {}); }
    double lifetime() const { return setting(SpriteSetting::Lifetime); }
    void setLifetime(double lifetime) { setSetting(SpriteSetting::Lifetime, lifetime); }
    void resetLifetime() { setSetting(SpriteSetting::Lifetime, {}); }
    double stagger() const { return setting(SpriteSetting::Stagger); }
    void setStagger(double stagger) { setSetting(SpriteSetting::Stagger, stagger); }
    void resetStagger() { setSetting(SpriteSetting::Stagger, {}); }
    double spriteSize() const { return setting(SpriteSetting::Size); }
    void setSpriteSize(double spriteSize) { setSetting(SpriteSetting::Size, spriteSize); }
    void resetSpriteSize() { setSetting(SpriteSetting::Size, {}); }
    int seed() const { return m_seed; }
    void setSeed(int seed);
    QQuickItem *target() const { return m_target; }
    void setTarget(QQuickItem *target);
    MotionGroup *group() const { return m_group; }
    void setGroup(MotionGroup *group);
    bool paused() const { return m_run && m_run->isPaused(); }
    void setPaused(bool paused);
    double progress() const { return m_progress; }
    void setProgress(double progress);
    double duration() const { return toMs(scheduleOf(count()).duration()); }
    int activeCount() const;

    /// False for bad input.
    Q_INVOKABLE bool burst();
    Q_INVOKABLE bool burst(double count);
    /// Both end what `burst()` has thrown. Only after `complete()` does it arrive.
    Q_INVOKABLE void clear();
    Q_INVOKABLE void complete();

signals:
    /// At most once a step.
    void arrived(int count);

    void presetChanged();
    void sourceChanged();
    void colorsChanged();
    void countChanged();
    void speedChanged();
    void angleChanged();
    void spreadChanged();
    void gravityChanged();
    void dragChanged();
    void lifetimeChanged();
    void staggerChanged();
    void spriteSizeChanged();
    void seedChanged();
    void targetChanged();
    void groupChanged();
    void pausedChanged();
    void progressChanged();
    void durationChanged();
    void activeCountChanged();

protected:
    void geometryChange(const QRectF &now, const QRectF &before) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void raster() override { update(); }
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    /// What the change signals have told so far.
    struct Published {
        std::array<double, SpriteSetting::End> settings{};
        double duration = 0;
        int activeCount = 0;
    };

    // sprite_burst.cpp
    SpriteRun &run();
    /// Calls `action` inside a Motion::Call, unless handlers forbid that. Returns whether it has.
    template <typename Action>
    bool call(const Action &action);
    Nanos ageAt(double progress) const;
    bool showsProgress() const { return m_progress > 0 && m_progress < 1 && count() > 0; }
    void spritesMoved() override { update(); }
    void spritesCounted(int arrivals) override;

    // sprite_burst_settings.cpp
    double setting(SpriteSetting::Index index) const;
    void setSetting(SpriteSetting::Index index, std::optional<double> value);
    /// Returns whether the item still exists.
    bool publish();
    void openPicture();
    const std::shared_ptr<SpriteSheet> &sheet();
    SpriteSchedule scheduleOf(int count) const;
    SpriteRecipe recipeOf(int count, std::uint32_t number);

    // sprite_burst_drawing.cpp
    void followFrames(QQuickWindow *window);
    void keepScrubbed();
    void placeEarlyBursts();
    /// Brings what is to show up to date, and returns whether an origin or a target has moved.
    bool locate();

    Preset m_preset = Confetti;
    std::array<std::optional<double>, SpriteSetting::End> m_settings;
    /// Empty for the preset's.
    QList<QColor> m_colors;
    QUrl m_source;
    /// The path of `m_source`, if that can be read.
    QString m_picture;
    int m_seed = 0;
    /// Since the seed was set.
    std::uint32_t m_thrown = 0;
    QPointer<QQuickItem> m_target;
    QMetaObject::Connection m_targetGone;
    QPointer<MotionGroup> m_group;
    double m_progress = 0;
    bool m_hasWarnedOfLimit = false;
    bool m_hasHadFrame = false;
    Published m_published;
    DeletionWatch::List m_watches;

    std::shared_ptr<SpriteRun> m_run;
    /// Null until it is needed again.
    std::shared_ptr<SpriteSheet> m_sheet;
    /// What `progress` shows.
    std::optional<SpriteThrow> m_scrubbed;
    /// Set by `locate()`, and good until a burst is added or removed.
    std::vector<SpriteThrow *> m_shown;
    QMetaObject::Connection m_eachFrame;
};

} // namespace pirouette
