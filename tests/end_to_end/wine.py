"""Windows programs on a private desktop."""

import subprocess

from desktop import Desktop


def start_wine(desktop: Desktop) -> None:
    """A new Windows in the desktop's home folder, whose user has a Chinese name."""
    desktop.env |= {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "USER": "玩家",
                    "WINEDEBUG": "-all"}
    desktop.callback(desktop.output_of, "wineserver", "--kill")
    subprocess.run(["wineboot", "--init"], env=desktop.env, stderr=subprocess.DEVNULL, check=True)
