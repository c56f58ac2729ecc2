"""The real executable in a window, followed through its --trace lines."""

import json
import re
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from queue import Empty, Queue
from typing import Any

from desktop import PATIENCE_SECONDS, Desktop, Point, eventually, running

Line = dict[str, Any]


class Game:
    """Lasts as long as its desktop. `program` is the command that stands for `sky-arcade`."""

    def __init__(self, desktop: Desktop, program: Sequence[str], *arguments: str) -> None:
        self.desktop = desktop
        self.seen: list[Line] = []
        self._unread: Queue[str] = Queue()
        self.process = desktop.enter_context(running(
            [*program, *arguments, "--trace"], env=desktop.env, cwd=desktop.home,
            stdout=subprocess.PIPE))
        # Drained all the time, because a full pipe would stall the game.
        reader = threading.Thread(target=self._read, daemon=True)
        reader.start()
        self._window = eventually(self._focused_window, "the game's window")

    def _read(self) -> None:
        assert self.process.stdout
        for text in self.process.stdout:
            self._unread.put(text)
        self._unread.put("")

    def _focused_window(self) -> str | None:
        assert self.process.poll() is None, "the game ended before it opened a window"
        window = self.desktop.xdotool("getactivewindow")
        title = self.desktop.xdotool("getwindowname", window) if window else ""
        return window if title.startswith(("Sky Arcade", "天空街机")) else None

    def at(self, across: float, down: float) -> Point:
        """The screen position of a point given in fractions of the window."""
        facts = self.desktop.output_of("xwininfo", "-id", self._window)
        left, top, width, height = map(int, re.findall(
            r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts))
        return left + across * width, top + down * height

    def wait_for(self, wanted: Callable[[Line], Any], what: str,
                 nudge: Callable[[], object] = lambda: None) -> Line:
        """Reads on to the next wanted line, calling `nudge` each second that passes without it."""
        for _ in range(PATIENCE_SECONDS):
            second_ends = time.monotonic() + 1
            while line := self._next_line(second_ends):
                if wanted(line):
                    return line
            nudge()
        raise AssertionError(f"gave up waiting for {what}; last saw {self.seen[-3:]}")

    def _next_line(self, deadline: float) -> Line | None:
        if time.monotonic() > deadline and self._unread.empty():
            return None
        try:
            text = self._unread.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            return None
        assert text, f"the game ended with status {self.process.wait()}"
        self.seen.append(json.loads(text))
        return self.seen[-1]

    def wait_for_scene(self, name: str, nudge: Callable[[], object] = lambda: None) -> None:
        self.wait_for(lambda line: line.get("scene") == name, f"the scene {name}", nudge)

    def ticks(self) -> list[Line]:
        return [line for line in self.seen if "tick" in line]

    def close_window(self) -> int:
        self.desktop.press("alt+F4")
        return self.process.wait(PATIENCE_SECONDS)
