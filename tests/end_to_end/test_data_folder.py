"""The real window while something else holds its files."""

import json
import os
import sqlite3

import pytest

from desktop import eventually
from game import Game


@pytest.fixture
def play(desktop, executable, tmp_path):
    def launch(*arguments):
        return Game(desktop, [str(executable)], *arguments, "--data-dir", str(tmp_path))
    return launch


def test_the_newest_state_survives_a_locked_profile(desktop, executable, play, tmp_path):
    game = play("play", "shooter-classic", "--seed", "7")
    eventually((tmp_path / "profile.sqlite3.backup").exists, "the first autosave")
    other_program = sqlite3.connect(tmp_path / "profile.sqlite3", isolation_level=None)
    other_program.execute("BEGIN IMMEDIATE")
    locked_at = other_program.execute("SELECT ticks FROM suspended").fetchone()[0]
    game.play_until(lambda line: line.get("tick", 0) > locked_at + 250, "two more autosaves")
    desktop.press("Escape")
    game.wait_for_scene("pause")
    assert game.close_window() == 0
    other_program.execute("ROLLBACK")

    assert json.loads(desktop.output_of(
        str(executable), "scores", "--json", "--data-dir", str(tmp_path))) == []
    assert other_program.execute("SELECT ticks FROM suspended").fetchall() == [
        (game.ticks()[-1]["tick"],)]


def test_a_folder_that_never_answers_stops_neither_play_nor_closing(desktop, play, tmp_path):
    game = play()
    game.wait_for_scene("menu")
    os.mkfifo(tmp_path / "never")  # reading it waits for ever
    os.replace(tmp_path / "never", tmp_path / "settings.toml")
    game.carry_on()
    game.play_until(lambda line: line.get("tick", 0) > 60, "play to go on")
    assert game.close_window() == 1
