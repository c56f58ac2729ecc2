"""Windows programs on a private desktop."""

import shutil
import subprocess

from desktop import Desktop


def start_wine(desktop: Desktop) -> None:
    """A new Windows in the desktop's home folder, whose user has a Chinese name."""
    desktop.env |= {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "USER": "玩家",
                    "WINEDEBUG": "-all"}
    desktop.callback(desktop.output_of, "wineserver", "--kill")
    # Now and then it gives up at once, with a system library "not found".
    for _ in range(3):
        if subprocess.run(["wineboot", "--init"], env=desktop.env).returncode == 0:
            return
        desktop.output_of("wineserver", "--kill")
        shutil.rmtree(desktop.home / ".wine")
    raise AssertionError("Wine did not start")
