#include <nlohmann/json.hpp>

#include "sky/shooter/world.hpp"

namespace sky::shooter {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 7> phase_names{"title",      "waves", "boss-warning", "boss",
                                                      "boss-dying", "tally", "ending"};

Json& add_box(Json& list, const Body& body, Json item) {
  const Aabb box = body.box();
  item["x"] = box.x.to_double();
  item["y"] = box.y.to_double();
  item["w"] = box.w.to_double();
  item["h"] = box.h.to_double();
  return list.emplace_back(std::move(item));
}

Json traced_planes(std::span<const Plane> planes, bool armed) {
  Json list = Json::array();
  for (const Plane& plane : planes) {
    Json& item = add_box(list, plane, Json::object());
    item["lives"] = plane.lives;
    if (!armed) continue;
    item["bombs"] = plane.bombs;
    item["weapon"] = plane.weapon->name;
    item["level"] = plane.level;
    item["shielded"] = plane.shield_ticks > 0;
  }
  return list;
}

template <class Item, class Labeller>
Json traced(std::span<const Item> bodies, Labeller label) {
  Json list = Json::array();
  for (const Item& body : bodies) {
    Json item;
    item["id"] = body.id;
    label(body, item);
    add_box(list, body, std::move(item));
  }
  return list;
}

}  // namespace

void World::describe(nlohmann::ordered_json& line) const {
  const bool classic = stage().stream.has_value();
  const auto plain = [](const Body&, Json&) {};
  line["stage"] = progress().stage;
  line["players"] = traced_planes(planes(), !classic);
  line["shots"] = traced(shots(), plain);
  line["bullets"] = traced(bullets(), plain);
  line["pickups"] = traced(
      pickups(), [](const Pickup& pickup, Json& item) { item["kind"] = pickup.loot.name(); });
  line["enemies"] = traced(enemies(), [](const Enemy& enemy, Json& item) {
    item["kind"] = enemy.kind->name;
    item["boss"] = enemy.role != Role::minion;
    if (enemy.role == Role::part) item["part"] = true;
  });
  if (classic) return;
  line["beams"] =
      traced(beams(), [](const Beam& beam, Json& item) { item["lit"] = beam.warning_ticks == 0; });
  line["phase"] = phase_names[static_cast<std::size_t>(progress().phase)];
  if (state_.fight) line["boss_phase"] = state_.fight->phase + 1;
}

}  // namespace sky::shooter
