#include "sky/shooter/loading/fields.hpp"

namespace sky::shooter {
namespace {

constexpr std::array<std::string_view, 4> facing_names{"fixed", "travel", "spin", "plane"};
constexpr std::array<std::string_view, 5> shape_names{"fan", "ring", "scatter", "wall", "beam"};
constexpr std::array<std::string_view, 3> trigger_names{"timer", "fuse", "death"};
constexpr std::array<std::string_view, 5> movement_names{"follow", "weave", "hover", "dive",
                                                         "chase"};
constexpr int most_health = 1'000'000;
constexpr int shortest_warning_ticks = 36;
constexpr std::size_t max_attacks = 12;

// `craft` is the table that says how the sprite turns.
const Look* read_look(const TomlValue& sprite, const Fields& craft) {
  std::deque<Look>& looks = craft.rules().looks;
  looks.push_back({
      .sprite = craft.sprite(sprite),
      .facing = craft.choice<Facing>("faces", facing_names),
      .engines = craft.integer("engines", 0, 4, 0),
      .fills_hitbox = craft.flag("fills_hitbox"),
  });
  return &looks.back();
}

BulletKind read_bullet(const Fields& table) {
  return {.look = read_look(table.table()["sprite"], table), .size = table.number("size", 1, 64)};
}

void read_timing(const Fields& table, Attack& attack) {
  attack.trigger = table.choice<Trigger>("trigger", trigger_names);
  if (attack.trigger == Trigger::death) return;
  attack.delay_ticks = table.ticks("delay", 0, 0);
  if (attack.trigger == Trigger::fuse) return;
  attack.period_ticks = table.ticks("every", 1);
  attack.alternates = table.flag("alternates");
  attack.volleys = table.integer("volleys", 1, 200, 1);
  attack.volley_ticks = table.integer("volley_ticks", 1, 600, 6);
  attack.warning_ticks = table.ticks("warning", shortest_warning_ticks, 0);
}

void read_pattern(const Fields& table, Attack& attack) {
  if (table.has("launch")) {
    attack.launches = look_up(table.rules().enemies, table.table()["launch"]);
  } else {
    attack.bullet = look_up(table.rules().bullets, table.table()["bullet"]);
    attack.speed = table.rate("speed", 10, 3000);
  }
  attack.count = table.integer("count", 1, Attack::max_count, 1);
  attack.aimed = table.flag("aimed");
  attack.degrees = table.number("angle", -360, 360, 0);
  attack.spread_degrees = table.number("spread", 0, 360, 0);
  attack.turn_degrees = table.number("turn", -360, 360, 0);
  attack.swing_degrees = table.number("swing", -180, 180, 0);
  attack.speed_step = table.rate("speed_step", -300, 300, 0);
  attack.petals = table.integer("petals", 0, 32, 0);
  attack.petal_depth = table.number("petal_depth", 0, 1, Fixed::ratio(1, 5));
  attack.bend_ticks = table.ticks("bend", 0, 0);
  attack.curve_degrees = table.rate("curve", -720, 720, 0);
  attack.speed_gain = table.rate("speed_gain", -6, 6, 0);
  if (attack.shape == Shape::wall) attack.width = table.number("gap", 24, 160);
}

Attack read_attack(const Fields& table) {
  Attack attack{.shape = table.choice<Shape>("shape", shape_names),
                .muzzle = table.pair("muzzle", -200, 200, Vec{})};
  read_timing(table, attack);
  if (attack.shape != Shape::beam) {
    read_pattern(table, attack);
    return attack;
  }
  if (attack.trigger != Trigger::timer) table.table()["trigger"].fail("a beam needs the timer");
  attack.warning_ticks = table.ticks("warning", shortest_warning_ticks);
  attack.width = table.number("width", 2, 200);
  attack.beam_ticks = table.ticks("burn", 1);
  return attack;
}

void read_movement(const Fields& table, EnemyKind& kind) {
  kind.movement = table.choice<Movement>("type", movement_names);
  kind.speed = table.rate("speed", 10, 3000);
  switch (kind.movement) {
    case Movement::follow:
      break;
    case Movement::weave:
      kind.weave_width = table.number("width", 0, 300);
      kind.movement_ticks = table.ticks("period", 10);
      break;
    case Movement::hover:
      kind.stop_distance = table.number("stop", 1, 2000);
      kind.movement_ticks = table.ticks("wait", 0);
      kind.retreats = table.flag("retreats");
      break;
    case Movement::dive:
      kind.stop_distance = table.number("stop", 1, 2000);
      kind.movement_ticks = table.ticks("warning", shortest_warning_ticks);
      kind.dive_speed = table.rate("dive_speed", 10, 3000);
      break;
    case Movement::chase:
      kind.turn_degrees = table.rate("turn", 0, 1800);
      kind.movement_ticks = table.ticks("lasts", 0);
      break;
  }
}

EnemyKind read_craft(const Fields& table) {
  EnemyKind kind{.size = table.pair("size", 1, 400),
                 .points = table.integer("points", 0, 1'000'000)};
  for (const TomlValue& sprite : one_or_more(table.table()["sprite"], 4)) {
    kind.looks.push_back(read_look(sprite, table));
  }
  return kind;
}

EnemyKind read_enemy(const Fields& table) {
  EnemyKind kind = read_craft(table);
  kind.health = table.integer("health", 1, most_health);
  kind.harmless = table.flag("harmless");
  kind.survives_crash = table.flag("survives_crash");
  kind.speed = 1;
  if (table.has("drops")) kind.drops = read_loot(table, "drops");
  if (table.has("movement")) read_movement(table["movement"], kind);
  if (table.has("shield")) {
    const Fields shield = table["shield"];
    kind.shield_look = read_look(shield.table()["sprite"], shield);
    kind.shield_up_ticks = shield.ticks("up", 1);
    kind.shield_down_ticks = shield.ticks("down", 0);
  }
  for (const Fields& entry : table.list("attacks", 0, max_attacks)) {
    const Attack attack = read_attack(entry);
    if (entry.applies()) kind.attacks.push_back(attack);
  }
  return kind;
}

const EnemyKind* read_part_name(const TomlValue& name, const Rules& rules, const Boss& boss) {
  const EnemyKind* kind = look_up(rules.enemies, name);
  if (!std::ranges::contains(boss.parts, kind, &BossPart::kind)) {
    name.fail("'" + kind->name + "' is not a part of this boss");
  }
  return kind;
}

BossPhase read_boss_phase(const Fields& table, const Boss& boss) {
  BossPhase phase{
      .health = table.integer("health", 1, most_health),
      .look = table.has("sprite") ? read_look(table.table()["sprite"], table) : boss.body.looks[0],
      .sway = table.pair("sway", 0, 300),
      .sway_ticks = table.ticks("period", 60),
  };
  for (const Fields& entry : table.list("attacks", 0, max_attacks)) {
    Attack attack = read_attack(entry);
    if (attack.trigger != Trigger::timer) entry.table()["trigger"].fail("a phase needs the timer");
    if (entry.has("by")) attack.by = read_part_name(entry.table()["by"], table.rules(), boss);
    if (entry.applies()) phase.attacks.push_back(attack);
  }
  return phase;
}

Boss read_boss(const Fields& table) {
  Boss boss{.title = table.title("shooter_boss", table.table().key()),
            .body = read_craft(table),
            .station_y = table.number("station", 0, 1000)};
  for (const Fields& part : table.list("parts", 0, 8)) {
    boss.parts.push_back({
        .kind = look_up(table.rules().enemies, part.table()["enemy"]),
        .offset = part.pair("at", -200, 200),
        .orbit_degrees = part.rate("orbit", -360, 360, 0),
    });
  }
  for (const Fields& phase : table.list("phases", 1, 5)) {
    boss.phases.push_back(read_boss_phase(phase, boss));
  }
  return boss;
}

}  // namespace

void read_enemy_sections(const Fields& file) {
  Rules& rules = file.rules();
  define_each(file, "bullets", rules.bullets, read_bullet);
  define_each(file, "enemies", rules.enemies, read_enemy);
  define_each(file, "bosses", rules.bosses, read_boss);
  for (Boss& boss : rules.bosses) boss.body.name = boss.name;
}

}  // namespace sky::shooter
