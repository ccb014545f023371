#include "visuals/sprites/sprite_burst.h"

#include "format/asset_paths.h"
#include "format/pictures.h"
#include "types/bad_input.h"
#include "types/source_url.h"

// A SpriteBurst's settings, and the recipe and the sheet that they come to.
namespace pirouette {

namespace {

struct SpriteSettingRule {
    const char *name;
    double lowest;
    double highest;
    void (SpriteBurst::*changed)();
};

/// Up to ten minutes, a float still tells frames apart.
constexpr double longestSpriteMs = 600'000;

constexpr std::array<SpriteSettingRule, SpriteSetting::End> spriteSettingRules{{
    {"count", 0, SpriteBurst::maxSprites, &SpriteBurst::countChanged},
    {"speed", 0, 1e6, &SpriteBurst::speedChanged},
    {"angle", -1e6, 1e6, &SpriteBurst::angleChanged},
    {"spread", 0, 360, &SpriteBurst::spreadChanged},
    {"gravity", -1e6, 1e6, &SpriteBurst::gravityChanged},
    {"drag", 0, 100, &SpriteBurst::dragChanged},
    {"lifetime", 1, longestSpriteMs, &SpriteBurst::lifetimeChanged},
    {"stagger", 0, longestSpriteMs, &SpriteBurst::staggerChanged},
    {"spriteSize", 0, 4096, &SpriteBurst::spriteSizeChanged},
}};

} // namespace

double SpriteBurst::setting(SpriteSetting::Index index) const
{
    return m_settings[index].value_or(spritePreset(m_preset).settings[index]);
}

void SpriteBurst::setSetting(SpriteSetting::Index index, std::optional<double> value)
{
    const SpriteSettingRule &rule = spriteSettingRules[index];
    if (value && !checkRange(this, rule.name, *value, rule.lowest, rule.highest))
        return;
    if (value && index == SpriteSetting::Lifetime)
        adviseOfSeconds(this, rule.name, *value);
    m_settings[index] = value;
    update();
    publish();
}

bool SpriteBurst::publish()
{
    const DeletionWatch alive(m_watches);
    const auto tell = [this](auto &published, auto value, void (SpriteBurst::*changed)()) {
        if (std::exchange(published, value) != value)
            (this->*changed)();
    };
    for (std::size_t i = 0; i < SpriteSetting::End && alive; ++i)
        tell(m_published.settings[i], setting(static_cast<SpriteSetting::Index>(i)), spriteSettingRules[i].changed);
    if (alive)
        tell(m_published.duration, duration(), &SpriteBurst::durationChanged);
    if (alive)
        tell(m_published.activeCount, activeCount(), &SpriteBurst::activeCountChanged);
    return alive;
}

void SpriteBurst::setPreset(Preset preset)
{
    if (!checkChoice(this, "preset", preset) || std::exchange(m_preset, preset) == preset)
        return;
    m_sheet.reset();
    update();
    const DeletionWatch alive(m_watches);
    if (publish() && m_colors.isEmpty())
        emit colorsChanged();
    if (alive)
        emit presetChanged();
}

QVariantList SpriteBurst::colors() const
{
    const QList<QColor> &colors = m_colors.isEmpty() ? spritePreset(m_preset).colors : m_colors;
    return {colors.begin(), colors.end()};
}

void SpriteBurst::setColors(const QVariantList &colors)
{
    if (!checkRange(this, "the number of colors", static_cast<double>(colors.size()), 0, maxColors))
        return;
    QList<QColor> read;
    for (const QVariant &color : colors) {
        read << color.value<QColor>();
        if (!read.last().isValid()) {
            refuse(this, "one of the colors", u'"' + color.toString() + u'"',
                   QStringLiteral("a color, such as \"gold\" or \"#ffc42e\""));
            return;
        }
    }
    if (std::exchange(m_colors, read) == read)
        return;
    m_sheet.reset();
    update();
    emit colorsChanged();
}

void SpriteBurst::setSource(const QUrl &source)
{
    if (std::exchange(m_source, source) == source)
        return;
    openPicture();
    emit sourceChanged();
}

void SpriteBurst::openPicture()
{
    m_picture.clear();
    m_sheet.reset();
    update();
    if (m_source.isEmpty())
        return;
    const QString path = format::filePathOf(urlOfSource(this, m_source));
    const QString error = path.isEmpty() ? QStringLiteral("is not a local file") : format::checkPicture(path);
    if (error.isEmpty())
        m_picture = path;
    else
        warn(this, QStringLiteral("\"%1\" %2, so the preset's shapes are shown").arg(m_source.toString(), error));
}

void SpriteBurst::setSeed(int seed)
{
    m_thrown = 0;
    if (std::exchange(m_seed, seed) == seed)
        return;
    update();
    emit seedChanged();
}

void SpriteBurst::setTarget(QQuickItem *target)
{
    if (target == m_target)
        return;
    const auto announce = [this] {
        update();
        emit targetChanged();
    };
    m_target = target;
    disconnect(m_targetGone);
    if (target)
        m_targetGone = connect(target, &QObject::destroyed, this, announce);
    announce();
}

const std::shared_ptr<SpriteSheet> &SpriteBurst::sheet()
{
    if (!m_sheet) {
        const SpritePreset &preset = spritePreset(m_preset);
        const QList<QColor> unset = m_picture.isEmpty() ? preset.colors : QList<QColor>{Qt::white};
        m_sheet = std::make_shared<SpriteSheet>(preset, m_colors.isEmpty() ? unset : m_colors, m_picture);
    }
    return m_sheet;
}

SpriteSchedule SpriteBurst::scheduleOf(int count) const
{
    return {count, fromMs(lifetime()), fromMs(stagger())};
}

SpriteRecipe SpriteBurst::recipeOf(int count, std::uint32_t number)
{
    return {.schedule = scheduleOf(count),
            .seed = std::uint64_t{number} << 32 | static_cast<std::uint32_t>(m_seed),
            .width = width(),
            .height = height(),
            .speed = speed(),
            .angle = angle(),
            .spread = spread(),
            .gravity = gravity(),
            .drag = drag(),
            .size = spriteSize(),
            .manner = sheet()->manner(),
            .grid = sheet()->grid()};
}

} // namespace pirouette
