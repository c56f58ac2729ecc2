"""The real executable in a window, followed through its --trace lines."""

import json
import os
import re
import tempfile
import time
from collections.abc import Callable, Sequence
from typing import Any

from desktop import PATIENCE_SECONDS, Desktop, Point, eventually, running

Line = dict[str, Any]
NUDGE_SECONDS = 5


class Game:
    """Lasts as long as its desktop. `program` is the command that stands for `sky-arcade`."""

    def __init__(self, desktop: Desktop, program: Sequence[str], *arguments: str) -> None:
        self.desktop = desktop
        self.seen: list[Line] = []
        # A file, because a pipe that filled up would stall the game.
        trace = desktop.enter_context(tempfile.NamedTemporaryFile())
        self._trace = desktop.enter_context(open(trace.name, "rb"))
        self.process = desktop.enter_context(running(
            [*program, *arguments, "--trace"], env=desktop.env, cwd=desktop.home, stdout=trace))
        eventually(self._has_focus, "the game's window")

    def _has_focus(self) -> bool:
        assert self.process.poll() is None, "the game ended before it opened a window"
        return self.desktop.focused_title().startswith(("Sky Arcade", "天空街机"))

    def at(self, across: float, down: float) -> Point:
        """The screen position of a point given in fractions of the window."""
        facts = self.desktop.output_of("xwininfo", "-id", self.desktop.focused_window())
        left, top, width, height = map(int, re.findall(
            r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts))
        return left + across * width, top + down * height

    def wait_for(self, wanted: Callable[[Line], Any], what: str,
                 nudge: Callable[[], object] = lambda: None) -> Line:
        """Reads on to the next wanted line, calling `nudge` whenever it is slow to come."""
        for _ in range(PATIENCE_SECONDS // NUDGE_SECONDS):
            nudge_due = time.monotonic() + NUDGE_SECONDS
            while (line := self._next_line()) or time.monotonic() < nudge_due:
                if not line:
                    time.sleep(0.005)
                elif wanted(line):
                    return line
            nudge()
        raise AssertionError(f"gave up waiting for {what}; last saw {self.seen[-3:]}")

    def _next_line(self) -> Line | None:
        status = self.process.poll()
        text = self._trace.readline()
        if not text.endswith(b"\n"):
            assert status is None, f"the game ended with status {status}"
            self._trace.seek(-len(text), os.SEEK_CUR)
            return None
        self.seen.append(json.loads(text))
        return self.seen[-1]

    def wait_for_scene(self, name: str, nudge: Callable[[], object] = lambda: None) -> None:
        self.wait_for(lambda line: line.get("scene") == name, f"the scene {name}", nudge)

    def next_scene(self) -> str:
        return str(self.wait_for(lambda line: "scene" in line, "a change of scene")["scene"])

    def carry_on(self) -> None:
        """Resumes or retries. On a busy machine the game may pause by itself at any moment."""
        self.desktop.press("Return")
        self.wait_for(lambda line: "scene" in line, "play to go on",
                      nudge=lambda: self.desktop.press("Return"))

    def play_until(self, wanted: Callable[[Line], Any], what: str) -> Line:
        """Like `wait_for`, but resumes whenever the game pauses."""
        while True:
            line = self.wait_for(lambda line: wanted(line) or line.get("scene") == "pause", what)
            if wanted(line):
                return line
            self.carry_on()

    def ticks(self) -> list[Line]:
        return [line for line in self.seen if "tick" in line]

    def close_window(self) -> int:
        self.desktop.ask_window_manager("-c")
        return self.process.wait(PATIENCE_SECONDS)
