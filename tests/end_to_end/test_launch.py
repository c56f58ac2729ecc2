"""A whole launch on SDL's windowless drivers, which ThreadSanitizer can follow too."""

import json
import os
import subprocess

from desktop import PATIENCE_SECONDS, eventually, running


def test_a_launch_plays_and_saves_as_it_is_told_to_end(executable, tmp_path):
    trace, errors, replay = tmp_path / "trace", tmp_path / "errors", tmp_path / "run.skyreplay"
    env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [executable, "play", "shooter-campaign", "--window", "480x360", "--trace",
               "--data-dir", tmp_path, "--record", replay]
    with (trace.open("w") as out, errors.open("w") as err,
          running(command, env=env, stdout=out, stderr=err) as game):
        # Past the first autosave, unless a busy machine makes the game pause.
        eventually(lambda: game.poll() is not None or any(
            mark in trace.read_text() for mark in ['"tick":150,', '"pause"']), "some play")
        game.terminate()
        assert (game.wait(PATIENCE_SECONDS), errors.read_text()) == (0, "")
    first, *rest = map(json.loads, trace.read_text().splitlines())
    assert first == {"scene": "shooter"}
    verified = json.loads(subprocess.check_output([executable, "verify", replay]))
    assert verified["ticks"] == sum("tick" in line for line in rest)
