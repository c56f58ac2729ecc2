"""Three players, each with one device, and what any of them can do."""

from abc import ABC, abstractmethod

from game import Game

# In fractions of a 4:3 window.
FIELD = (0.5, 0.8)
LEFT_IN_FIELD = (0.44, 0.8)


class Player(ABC):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.desktop = game.desktop

    @abstractmethod
    def choose(self, keys: list[str], button: tuple[float, float]) -> None:
        """Works a button by whichever of the two ways suits the device."""

    @abstractmethod
    def fire_and_fly_left(self) -> None:
        """Goes on firing until `let_go`."""

    @abstractmethod
    def let_go(self) -> None: ...

    def open(self, scene: str, keys: list[str], button: tuple[float, float]) -> None:
        """Tries again if need be: input is dropped after a stall, and a click along with focus."""
        self.choose(keys, button)
        self.game.wait_for_scene(scene, nudge=lambda: self.choose(keys, button))

    def shoot_and_crash(self) -> int:
        """Plays the classic shooter until it has scored and been rammed; gives the score."""
        while not self._scores():
            self.game.carry_on()
        self.game.play_until(lambda line: line.get("scene") == "game-over", "the last crash")
        return int(self.game.ticks()[-1]["score"])

    def _scores(self) -> bool:
        self.fire_and_fly_left()
        line = self.game.wait_for(lambda line: line.get("score") or "scene" in line, "a kill")
        self.let_go()
        return "score" in line


class Keys(Player):
    def choose(self, keys: list[str], button: tuple[float, float]) -> None:
        self.desktop.press(*keys)

    def fire_and_fly_left(self) -> None:
        self.desktop.xdotool("keydown", "space", "key", "Left", "a")

    def let_go(self) -> None:
        self.desktop.xdotool("keyup", "space")


class Mouse(Player):
    def choose(self, keys: list[str], button: tuple[float, float]) -> None:
        self.desktop.click(self.game.at(*button))

    def fire_and_fly_left(self) -> None:
        self.desktop.point_at(self.game.at(*LEFT_IN_FIELD))
        self.desktop.xdotool("mousedown", "1")

    def let_go(self) -> None:
        self.desktop.xdotool("mouseup", "1")


class Finger(Player):
    def choose(self, keys: list[str], button: tuple[float, float]) -> None:
        self.desktop.touchscreen.tap(self.game.at(*button))

    def fire_and_fly_left(self) -> None:
        self.desktop.touchscreen.down({1: self.game.at(*FIELD)})
        self.desktop.touchscreen.move({1: self.game.at(*LEFT_IN_FIELD)})

    def let_go(self) -> None:
        self.desktop.touchscreen.up({1: self.game.at(*LEFT_IN_FIELD)})
