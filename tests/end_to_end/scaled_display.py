"""The check that a scaled display must pass, on any system."""

import re
import subprocess

from desktop import PATIENCE_SECONDS, WIDTH, Desktop, Point, eventually
from game import Game


def gold_button(desktop: Desktop) -> Point | None:
    """The middle of the first long gold stripe on the screen."""
    dump = subprocess.run(["xwd", "-root", "-silent"], env=desktop.env, capture_output=True,
                          timeout=PATIENCE_SECONDS, check=True).stdout
    header_bytes, colours = (int.from_bytes(dump[at:at + 4], "big") for at in (0, 76))
    pixels = dump[header_bytes + 12 * colours:]  # blue, green, red and a spare byte
    stripe = re.search(rb"(?:[\x10-\x70][\xc0-\xe8][\xf5-\xff].){150,}", pixels, re.DOTALL)
    if not stripe:
        return None
    down, across = divmod((stripe.start() + stripe.end()) // 8, WIDTH)
    return across, down + 8


def resumes_by_a_click_in_the_middle(game: Game) -> None:
    """The game must fill the screen. Its pause screen is centred, and Resume is gold."""
    desktop = game.desktop
    game.wait_for_scene("pause", nudge=lambda: desktop.press("p"))

    def centred_button() -> Point | None:
        seen = gold_button(desktop)
        return seen if seen and abs(seen[0] - WIDTH / 2) < 8 else None

    def click_resume() -> None:
        button = eventually(centred_button, "Resume to be drawn in the middle")
        desktop.point_at((0, 0))  # Weston follows only movements, so its pointer is lined up here
        desktop.click(button)

    click_resume()
    game.wait_for_scene("shooter", nudge=click_resume)
