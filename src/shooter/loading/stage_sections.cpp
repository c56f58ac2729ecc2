#include "sky/shooter/loading/fields.hpp"

namespace sky::shooter {
namespace {

constexpr std::size_t max_stages = 20;
constexpr int farthest_off_field = 1000;

Pacing read_pacing(const Fields& pacing) {
  return {
      .title_ticks = pacing.ticks("title", 0),
      .boss_warning_ticks = pacing.ticks("boss_warning", 0),
      .boss_rest_ticks = pacing.ticks("boss_rest", 0),
      .boss_patience_ticks = pacing.ticks("boss_patience", 0),
      .boss_dying_ticks = pacing.ticks("boss_dying", 0),
      .tally_ticks = pacing.ticks("tally", 0),
      .ending_ticks = pacing.ticks("ending", 0),
  };
}

Pressure read_pressure(const Fields& table, Fixed low, Fixed usual) {
  return {
      .health = table.number("health", low, 10, usual),
      .fire_rate = table.number("fire_rate", low, 10, usual),
      .bullet_speed = table.number("bullet_speed", low, 10, usual),
      .density = table.number("density", low, 10, usual),
  };
}

Pressure read_factors(const Fields& table) { return read_pressure(table, Fixed::ratio(1, 10), 1); }

NamedPath read_path(const Fields& path) {
  std::vector<Vec> corners;
  for (const TomlValue& corner : path.table().items(2, 12)) {
    corners.push_back(read_pair(corner, -farthest_off_field, farthest_off_field));
  }
  return {.path = Path(corners)};
}

Group read_group(const Fields& table) {
  const EnemyKind& kind = *look_up(table.rules().enemies, table.table()["enemy"]);
  const Path* path =
      table.has("path") ? &look_up(table.rules().paths, table.table()["path"])->path : nullptr;
  const Vec usual_start = path != nullptr ? Vec{} : Vec{table.rules().field.x / 2, -kind.size.y};
  return {
      .kind = &kind,
      .path = path,
      .count = table.integer("count", 1, 64, 1),
      .delay_ticks = table.ticks("delay", 0, 0),
      .gap_ticks = table.ticks("every", 0, 0),
      .start = {table.number("x", -farthest_off_field, farthest_off_field, usual_start.x),
                table.number("y", -farthest_off_field, farthest_off_field, usual_start.y)},
      .step = table.pair("step", -200, 200, Vec{}),
      .scatter = table.number("scatter", 0, 500, 0),
      .speed = table.rate("speed", 10, 3000, kind.speed),
      .stop_distance = table.number("stop", 1, 2000, kind.stop_distance),
      .twin = table.flag("twin"),
  };
}

Wave read_wave(const Fields& table) {
  Wave wave{.ticks = table.ticks("seconds", 1), .shift = table.number("shift", 0, 500, 0)};
  for (const Fields& entry : table.list("groups", 0, 12)) {
    const Group group = read_group(entry);
    if (entry.applies()) wave.groups.push_back(group);
  }
  return wave;
}

EnemyStream read_stream(const Fields& table) {
  const int smallest = table.integer("smallest", 1, 200);
  const Fixed slowest = table.number("slowest", 10, 3000);
  return {
      .kind = look_up(table.rules().enemies, table.table()["enemy"]),
      .smallest = smallest,
      .largest = table.integer("largest", smallest, 200),
      .slowest_per_second = slowest,
      .fastest_per_second = table.number("fastest", slowest, 3000),
      .speed_per_point = table.number("speed_per_point", 0, 10),
      .interval_ms = table.integer("interval_ms", 1, 60'000),
      .shortest_ms = table.integer("shortest_ms", 1, 60'000),
      .ms_per_point = table.integer("ms_sooner_per_point", 0, 1000),
  };
}

std::vector<const Wave*> read_wave_choice(const TomlValue& entry, const Rules& rules) {
  std::vector<const Wave*> waves;
  for (const TomlValue& name : one_or_more(entry, 8)) {
    waves.push_back(look_up(rules.waves, name));
  }
  return waves;
}

Stage read_stage(const Fields& table) {
  const TomlValue& keys = table.table();
  if (!table.has("name") && !table.has("title")) keys.fail("missing key 'title'");
  const std::string name = table.has("name") ? short_line(keys["name"].text(), keys["name"]) : "";
  Stage stage{
      .name = in_lower_case(name),
      .title = table.title("shooter_stage", name),
      .theme = table.asset_name(keys["theme"], "backdrops/{}.toml"),
      .music = table.asset_name(keys["music"], "audio/music/{}.ogg"),
      .weapon_level = table.integer("weapon_level", 1, 4, 1),
      .pressure = table.has("pressure") ? read_factors(table["pressure"]) : Pressure{},
  };
  if (table.has("trickle")) {
    stage.stream = read_stream(table["trickle"]);
    return stage;
  }
  for (const TomlValue& entry : keys["timeline"].items(1, 100)) {
    stage.timeline.push_back(read_wave_choice(entry, table.rules()));
  }
  if (table.has("boss")) stage.boss = look_up(table.rules().bosses, keys["boss"]);
  return stage;
}

Endless read_endless(const Fields& table) {
  return {
      .waves_per_round = table.integer("waves_per_round", 1, 100),
      .rise = read_pressure(table["rise"], 0, 0),
      .pace_rise = table["rise"].number("pace", 0, 10, 0),
  };
}

}  // namespace

void read_stage_sections(const Fields& file) {
  Rules& rules = file.rules();
  if (file.has("pacing")) rules.pacing = read_pacing(file["pacing"]);
  if (file.has("pressure")) {
    rules.pressure = read_factors(file["pressure"]);
    rules.co_op_health = file["pressure"].number("co_op_health", 1, 10, 1);
  }
  define_each(file, "paths", rules.paths, read_path);
  define_each(file, "waves", rules.waves, read_wave);
  for (const Fields& stage : file.list("stages", 0, max_stages)) {
    if (rules.stages.size() == max_stages) stage.table().fail("is over the limit of 20 stages");
    rules.stages.push_back(read_stage(stage));
  }
  if (file.has("endless")) rules.endless = read_endless(file["endless"]);
}

}  // namespace sky::shooter
