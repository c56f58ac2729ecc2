"""From the menu to a saved score, in a real window, with each device alone."""

import json
from pathlib import Path

import pytest

from desktop import PATIENCE_SECONDS, WIDTH, eventually
from game import Game
from players import FIELD, Finger, Keys, Mouse

# In fractions of a 4:3 window.
SHOOTER_CLASSIC_BUTTON = (0.365, 0.545)
FLAPPY_CLASSIC_BUTTON = (0.86, 0.44)
CONTINUE_BUTTON = (0.2, 0.94)
LANGUAGE_BUTTON = (0.05, 0.09)

each_device = pytest.mark.parametrize("device", [Keys, Mouse, Finger])


@pytest.fixture
def open_menu(desktop, executable):
    def launch():
        game = Game(desktop, [str(executable)], "--window", "640x480")
        game.wait_for_scene("menu")
        return game
    return launch


def next_tick(game):
    return game.play_until(lambda line: "tick" in line, "a tick")


def saved_scores(desktop, executable):
    rows = json.loads(desktop.output_of(str(executable), "scores", "--json"))
    return [(row["mode"], row["score"]) for row in rows]


@each_device
@pytest.mark.parametrize("renderer", ["software", "opengl"])
def test_a_shooter_score_is_saved(desktop, executable, open_menu, device, renderer):
    desktop.env["SDL_RENDER_DRIVER"] = renderer
    game = open_menu()
    loaded = Path(f"/proc/{game.process.pid}/maps").read_text()
    assert ("libGLX_mesa" in loaded) == (renderer == "opengl")

    player = device(game)
    player.open("shooter", ["Down", "Down", "Return"], SHOOTER_CLASSIC_BUTTON)
    score = player.shoot_and_crash()

    assert min(tick["players"][0]["x"] for tick in game.ticks()) < 192
    assert game.close_window() == 0
    assert score > 0 and saved_scores(desktop, executable)[0] == ("shooter-classic", score)


@each_device
def test_one_press_is_one_flap(open_menu, device):
    game = open_menu()
    player = device(game)
    player.open("flappy", ["Right", "Down", "Return"], FLAPPY_CLASSIC_BUTTON)

    player.choose(["space"], FIELD)
    while game.next_scene() != "game-over":
        game.carry_on()
        if not game.ticks():  # a pause swallowed the press
            player.choose(["space"], FIELD)

    heights = [tick["players"][0]["y"] for tick in game.ticks()]
    assert heights[:2] == [242.5, 235.5]
    assert min(heights) == 190  # a second flap would have gone higher


def test_the_language_chosen_on_the_menu_is_there_next_time(desktop, open_menu):
    desktop.env["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"  # this click cannot be tried twice
    game = open_menu()
    assert desktop.focused_title().startswith("Sky Arcade")
    desktop.click(game.at(*LANGUAGE_BUTTON))
    eventually(lambda: desktop.focused_title().startswith("天空街机"), "the Chinese title")
    assert game.close_window() == 0

    open_menu()
    assert desktop.focused_title().startswith("天空街机")


def test_minimising_pauses_and_a_closed_run_can_be_continued(desktop, executable, open_menu):
    game = Game(desktop, [str(executable)], "play", "shooter-campaign", "--window", "640x480")
    next_tick(game)
    desktop.xdotool("windowminimize", desktop.focused_window())
    assert game.next_scene() == "pause"
    game.process.terminate()
    assert game.process.wait(PATIENCE_SECONDS) == 0

    again = open_menu()
    Mouse(again).open("pause", [], CONTINUE_BUTTON)
    again.carry_on()
    assert next_tick(again)["tick"] == game.ticks()[-1]["tick"] + 1


def test_the_window_opens_where_it_was_closed(desktop, executable):
    corners = []
    for _ in range(3):
        game = Game(desktop, [str(executable)])
        game.wait_for_scene("menu")
        Keys(game).open("shooter", ["Return"], FIELD)  # by now the window has settled
        corners.append(game.at(0, 0))
        assert game.close_window() == 0
    assert corners == corners[:1] * 3


def test_a_maximised_window_opens_maximised_and_restores_to_its_old_size(desktop, executable):
    def width(game):
        return game.at(1, 0)[0] - game.at(0, 0)[0]

    def toggle_maximised(game, to_width):
        desktop.ask_window_manager("-r", "-b", "toggle,maximized_vert,maximized_horz")
        eventually(lambda: width(game) == to_width, f"a window {to_width} wide")

    game = Game(desktop, [str(executable)])
    usual = width(game)
    toggle_maximised(game, WIDTH)
    assert game.close_window() == 0

    game = Game(desktop, [str(executable)])
    assert width(game) == WIDTH > usual
    toggle_maximised(game, usual)
    assert game.close_window() == 0
    assert width(Game(desktop, [str(executable)])) == usual
