"""The shooter on a real multi-touch screen, with a hand resting on it."""

from game import Game


def test_a_resting_hand_leaves_a_finger_the_steering_and_the_bombs(desktop, executable):
    game = Game(desktop, [str(executable)], "play", "shooter-campaign", "--window", "800x600")
    start = game.play_until(lambda line: "tick" in line, "the first tick")["players"][0]
    palm = {10: game.at(0.7, 0.6), 11: game.at(0.74, 0.63)}
    grip, slid = game.at(0.3, 0.5), game.at(0.2, 0.5)

    def rest_and_drag():
        desktop.touchscreen.down(palm)
        game.wait_for(lambda line: line.get("shots") or "scene" in line, "the palm to be felt")
        desktop.touchscreen.down({1: grip})
        desktop.touchscreen.move({1: slid})
        desktop.touchscreen.up({1: slid} | palm)

    rest_and_drag()
    # On a busy machine a pause may swallow the drag.
    changed = game.wait_for(lambda line: "tick" in line and line["players"][0] != start,
                            "the plane to follow the finger",
                            nudge=lambda: (desktop.press("Return"), rest_and_drag()))["players"][0]
    assert changed["bombs"] == start["bombs"]
    assert changed["x"] < start["x"]
