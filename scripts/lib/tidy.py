"""Runs clang-tidy over a unity build, so that the libraries' headers are read once per module."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def is_clean(build: Path, source: Path) -> bool:
    left_out = ["-bugprone-suspicious-include"]  # including .cpp files is what a unity file does
    if "tests" in source.relative_to(Path.cwd()).parts:
        left_out.append("-clang-analyzer-*")  # it spends minutes on GoogleTest's own branches
        left_out.append("-bugprone-unchecked-optional-access")  # an empty one fails its test
    elif source.name.startswith("unity_"):
        # The analyser looks inside included .cpp files only from a file with this name.
        source = Path(shutil.copy(source, source.with_name("UnifiedSource.cxx")))
    done = subprocess.run(
        ["clang-tidy-22", "--quiet", "-p", str(build), "--checks=" + ",".join(left_out),
         str(source)], capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1])
    commands = json.loads((build / "compile_commands.json").read_text())
    sources = {Path(command["file"]).resolve() for command in commands}
    ours = sorted(source for source in sources if source.name != "embedded_assets.cpp")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: is_clean(build, source), ours))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
