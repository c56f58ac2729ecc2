#pragma once

#include <string>

namespace sky::shooter {

// A plane and a weapon that no C++ has heard of.
inline const std::string wasp_and_plasma = R"(
[weapons.plasma]
title = { en = "Plasma", zh = "等离子" }
sprite = "bullet-diamond"
pickup = "bullet-large"
spark = "fx/debris-0"
trail = "fx/graze"
sound = "laser-beam"
color = "#c084fc"
size = [10, 10]
speed = 600
levels = [{ cooldown_ticks = 9, damage = 40, barrels = [{ at = [0, -20] }] }]

[planes.wasp]
sprite = "enemy/dart"
weapon = "plasma"
size = [20, 30]
hitbox = [4, 4]
start = [210, 520]
speed = 480
pointer_speed = 1800
lives = 7
safety = 2
)";

}  // namespace sky::shooter
