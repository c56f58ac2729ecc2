"""A Flappy party on a real multi-touch screen."""

from game import Game

FIRST_TICK_OF_A_FLAP = -7.5


def flap_ticks(ticks, player):
    return [now["tick"] for before, now in zip(ticks, ticks[1:])
            if now["players"][player]["y"] - before["players"][player]["y"]
            == FIRST_TICK_OF_A_FLAP]


def test_two_simultaneous_touches_flap_two_birds_once_each(desktop, executable):
    game = Game(desktop, [str(executable)], "play", "flappy-arcade", "--players", "3")
    strips = game.at(1 / 6, 0.6), game.at(5 / 6, 0.6)
    game.wait_for(lambda line: line.get("tick") == 2, "the round to start")
    desktop.touchscreen.tap(*strips)
    game.wait_for(lambda line: line.get("round") == 2, "the round to end")

    ticks = [line for line in game.ticks() if line["round"] == 1]
    left, middle, right = (flap_ticks(ticks, player) for player in range(3))
    assert (len(left), len(middle), len(right)) == (1, 0, 1)
