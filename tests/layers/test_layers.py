"""Keeps the modules in their layers, and the rules free of whatever differs between machines."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# What each module may include, besides itself and all that those may.
NEEDS = {"core": [], "files": ["core"], "run": ["files"], "shooter": ["run"], "flappy": ["run"],
         "modes": ["shooter", "flappy"], "settings": ["files"], "profile": ["modes"],
         "platform": ["settings", "run"], "ui": ["platform"], "scenes": ["ui", "profile"],
         "app": ["scenes"]}
RULES = {"core", "files", "run", "shooter", "flappy", "modes"}

UNPORTABLE = {
    "floating point": r"\b(float|double)\b|<cmath>|<math\.h>|\b\d+\.\d",
    "a clock": r"<chrono>|<ctime>|<time\.h>|\bchrono::",
    "an unordered container": r"\bunordered_(multi)?(map|set)\b",
    "library randomness": r"_distribution\b|random_device|::s?rand\b|::(shuffle|sample)\b",
}

# Where numbers enter and leave the rules. Nothing here takes part in a tick.
EXCUSED = {
    ("src/core/daily.cpp", "a clock"),
    ("src/files/files.cpp", "a clock"),
    ("src/files/files.cpp", "library randomness"),
    ("include/sky/core/frame_clock.hpp", "floating point"),
    ("src/core/frame_clock.cpp", "floating point"),
    ("src/run/bot_reader.cpp", "floating point"),
    ("src/run/replay_file.cpp", "floating point"),
    ("include/sky/core/fixed.hpp", "floating point"),
    ("src/files/toml_file.cpp", "floating point"),
    ("src/files/toml_file.cpp", "an unordered container"),
}

COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|\'(?:\\.|[^\'\\])\'|"(?:\\.|[^"\\\n])*"', re.S)


def reach_of(module: str) -> set[str]:
    return {module}.union(*map(reach_of, NEEDS[module]))


def layer_faults(module: str, text: str) -> list[str]:
    faults = []
    for header in re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', text, re.M):
        parts = header.split("/")
        if ".." in parts:
            faults.append(f"reaches out of its folder for {header}")
        elif parts[0] == "sky" and parts[1] not in reach_of(module):
            faults.append(f"includes {parts[1]}")
        elif header.startswith("SDL") and "platform" not in reach_of(module):
            faults.append("includes SDL")
    return faults


def unportable_parts(text: str) -> list[str]:
    code = COMMENT_OR_STRING.sub("", text)
    return [name for name, pattern in UNPORTABLE.items() if re.search(pattern, code)]


def sources_of(module: str) -> dict[str, str]:
    paths = [path for top in ("include/sky", "src")
             for path in (ROOT / top / module).rglob("*.[ch]pp")]
    assert paths
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.mark.parametrize("top", ["include/sky", "src"])
def test_every_folder_has_a_layer(top):
    assert {folder.name for folder in (ROOT / top).iterdir()} <= set(NEEDS)


@pytest.mark.parametrize("module", sorted(NEEDS))
def test_a_module_includes_only_earlier_layers(module):
    assert [(path, fault) for path, text in sources_of(module).items()
            for fault in layer_faults(module, text)] == []


@pytest.mark.parametrize("module", sorted(RULES))
def test_rules_compute_the_same_everywhere(module):
    assert {(path, part) for path, text in sources_of(module).items()
            for part in unportable_parts(text)} - EXCUSED == set()


@pytest.mark.parametrize("module, line, faults", [
    ("shooter", '#include "sky/core/rng.hpp"', []),
    ("shooter", '#include "sky/flappy/world.hpp"', ["includes flappy"]),
    ("ui", "#include <sky/scenes/scene.hpp>", ["includes scenes"]),
    ("profile", "#include <SDL2/SDL.h>", ["includes SDL"]),
    ("platform", '#include "sky/profile/records.hpp"', ["includes profile"]),
    ("platform", "#include <SDL.h>", []),
    ("core", '#include "../app/loop.hpp"', ["reaches out of its folder for ../app/loop.hpp"]),
])
def test_the_check_notices_a_wrong_include(module, line, faults):
    assert layer_faults(module, line) == faults


@pytest.mark.parametrize("code, parts", [
    ("const auto half = speed * 0.5;", ["floating point"]),
    ("double speed;", ["floating point"]),
    ("std::chrono::steady_clock::now();", ["a clock"]),
    ("std::unordered_map<int, int> ids;", ["an unordered container"]),
    ("std::uniform_int_distribution<int> die;", ["library randomness"]),
    ('fail("double shot");  // a float would drift by 0.5', []),
])
def test_the_check_notices_unportable_code(code, parts):
    assert unportable_parts(code) == parts
