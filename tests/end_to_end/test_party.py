"""A Flappy party on a real multi-touch screen."""

from game import Game

FIRST_TICK_OF_A_FLAP = -7.5


def flap_ticks(ticks, player):
    return [now["tick"] for before, now in zip(ticks, ticks[1:])
            if now["players"][player]["y"] - before["players"][player]["y"]
            == FIRST_TICK_OF_A_FLAP]


def flaps_after_touching(game, points, number):
    game.play_until(lambda line: line.get("round") == number, "the round to start")
    game.play_until(lambda line: "tick" in line, "its second tick")
    game.desktop.touchscreen.tap(*points)
    game.play_until(lambda line: line.get("round") == number + 1, "the round to end")
    ticks = [line for line in game.ticks() if line["round"] == number]
    return [len(flap_ticks(ticks, player)) for player in range(3)]


def test_two_simultaneous_touches_flap_two_birds_once_each(desktop, executable):
    game = Game(desktop, [str(executable)], "play", "flappy-arcade", "--players", "3")
    strips = game.at(1 / 6, 0.6), game.at(5 / 6, 0.6)
    # On a busy machine the birds may have fallen before the touches arrive.
    rounds = (flaps_after_touching(game, strips, number) for number in range(1, 6))
    assert next(flaps for flaps in rounds if any(flaps)) == [1, 0, 1]
