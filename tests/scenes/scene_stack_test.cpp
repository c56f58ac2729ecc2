#include "sky/scenes/scene_stack.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "platform/render/canvas_fixture.hpp"

namespace sky {
namespace {

// Notes each call in a log. One with a small letter for its name is an overlay.
class LoggingScene final : public Scene {
 public:
  LoggingScene(std::string_view name, std::string& log) : name_(name), log_(&log) {}
  ~LoggingScene() override { note("gone"); }

  [[nodiscard]] std::string_view name() const override { return name_; }
  Transition tick(const SceneInput& /*input*/) override {
    note("tick");
    return std::exchange(next, {});
  }
  void draw(const Canvas& /*canvas*/, float blend) const override {
    note(blend == 1 ? "draw-still" : "draw");
  }
  void enter() override { note("enter"); }
  void leave() override { note("leave"); }
  [[nodiscard]] bool is_overlay() const override { return name_ >= "a"; }
  [[nodiscard]] bool still() const override { return true; }

  Transition next;

 private:
  void note(const char* what) const { *log_ += std::string(name_) + ":" + what + " "; }

  std::string_view name_;
  std::string* log_;
};

// A menu, a game, and two overlays.
class Stack : public ::testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"M", "G", "o", "n"}) stack.apply(Transition::push(scene(name)));
    stack.skip_fade();
    log.clear();
  }
  std::unique_ptr<Scene> scene(std::string_view name) {
    return std::make_unique<LoggingScene>(name, log);
  }
  std::string tick_asking(Transition transition) {
    dynamic_cast<LoggingScene&>(stack.top()).next = std::move(transition);
    stack.tick({});
    return std::exchange(log, "");
  }

  std::string log;
  SceneStack stack{[this](const Scene& top) { log += "top=" + std::string(top.name()); }};
};

TEST_F(Stack, OnlyTheTopTicksAndItIsDrawnOverTheNearestFullScene) {
  EXPECT_EQ(tick_asking(Transition::stay()), "n:tick ");
  testing::Sheet().frame([&](const Canvas& canvas) { stack.draw(canvas, {}, 0.5F); });
  EXPECT_EQ(log, "G:draw-still n:draw ");
}

TEST_F(Stack, OverlaysAreGoneBeforeTheSceneThatTheyPointTo) {
  EXPECT_EQ(tick_asking(Transition::replace(scene("H"), 3)),
            "n:tick n:leave n:gone o:leave o:gone G:leave G:gone H:enter top=H");
}

TEST_F(Stack, HomeKeepsTheMenuAndQuitKeepsNothing) {
  EXPECT_TRUE(tick_asking(Transition::home()).ends_with("G:gone M:enter top=M"));
  EXPECT_EQ(tick_asking(Transition::home(scene("V"))), "M:tick V:enter top=V");
  EXPECT_EQ(tick_asking(Transition::quit()), "V:tick V:leave V:gone M:leave M:gone ");
  EXPECT_TRUE(stack.empty());
}

TEST_F(Stack, OnlyANewFullSceneFadesInForUnder200MsAndTicksMeanwhile) {
  tick_asking(Transition::pop(2));
  EXPECT_TRUE(stack.still());
  tick_asking(Transition::pop());
  for (int tick = 0; tick < 8; ++tick) {
    EXPECT_FALSE(stack.still());
    EXPECT_EQ(tick_asking(Transition::stay()), "M:tick ");
  }
  EXPECT_TRUE(stack.still());
}

}  // namespace
}  // namespace sky
