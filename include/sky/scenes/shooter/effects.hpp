#pragma once

#include <map>
#include <utility>
#include <vector>

#include "sky/scenes/play/particles.hpp"
#include "sky/shooter/world.hpp"
#include "sky/ui/context.hpp"

namespace sky::shooter {

// What events look like: explosions, sparks, rising scores and the screen flash.
class Effects {
 public:
  struct Popup {
    Point position;
    int points = 0;
    std::string_view table;  // with `key`, a translation to show instead
    std::string_view key;
    const Title* title = nullptr;  // replaces that translation
    Color color;
    int age_ticks = 0;
  };

  explicit Effects(const UiContext& context);

  void show(const Event& event);
  // Moves everything, and adds the trails of shots and damaged bosses if the world moved.
  void tick(const World& world, bool world_moved);
  void draw(const Canvas& field, Point field_size, float blend) const;
  void clear();
  // Until the next tick.
  void hold_off_flashes() { flash_rest_ticks_ = std::max(flash_rest_ticks_, 1); }

  [[nodiscard]] bool settled() const {
    return particles_.count() == 0 && popups_.empty() && flash_ticks_ == 0;
  }
  [[nodiscard]] Particles& particles() { return particles_; }
  [[nodiscard]] std::span<const Popup> popups() const { return popups_; }

 private:
  // `model`, but drawn with a sprite that the rules name.
  const ParticleKind& restyled(const ParticleKind& model, std::string_view sprite);
  void explode(Point at, float size);
  void send_front(Point at, int count, float speed, Color tint);
  void pop_up(const Popup& popup);
  void flash_screen(Color color);

  const UiContext* context_;
  std::map<std::pair<const ParticleKind*, std::string_view>, ParticleKind> restyled_;
  Particles particles_;
  std::vector<Popup> popups_;
  Color flash_color_;
  int flash_ticks_ = 0;
  int flash_rest_ticks_ = 0;
};

}  // namespace sky::shooter
