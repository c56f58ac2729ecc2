"""The game under Weston, which shows its one output as a window on the X desktop."""

import subprocess

import pytest

from desktop import HEIGHT, WIDTH, eventually, running
from game import Game
from scaled_display import resumes_by_a_click_in_the_middle


class WaylandGame(Game):
    def _has_focus(self) -> bool:
        return self.desktop.focused_title().startswith("Weston")


@pytest.mark.parametrize("renderer", ["software", "opengl"])
def test_a_scaled_display_shows_the_whole_picture(desktop, executable, renderer):
    desktop.env |= {"XDG_RUNTIME_DIR": str(desktop.home)}
    desktop.enter_context(running(
        ["weston", "--no-config", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland",
         "--shell=kiosk-shell.so", "--fullscreen", "--scale=2", f"--width={WIDTH // 2}",
         f"--height={HEIGHT // 2}"], env=desktop.env, stderr=subprocess.DEVNULL))
    eventually((desktop.home / "wayland").exists, "Weston")
    desktop.env |= {"WAYLAND_DISPLAY": "wayland", "SDL_VIDEODRIVER": "wayland",
                    "SDL_RENDER_DRIVER": renderer}
    resumes_by_a_click_in_the_middle(
        WaylandGame(desktop, [str(executable)], "play", "shooter-classic", "--fullscreen"))
