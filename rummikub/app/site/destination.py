"""Putting a build in the user's folder, where only the files of an earlier build may be touched."""

import contextlib
import shutil
from pathlib import Path

from rummikub.engine.errors import RummikubError

MANIFEST = ".rummikub-site"
_FIRST_LINE = "# Made by `rummikub site`. The next build replaces these files, and no others."


def check(folder: Path) -> set[Path]:
    """The files of the earlier build, if any. Refuses a folder that is someone else's."""
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    manifest = folder / MANIFEST
    lines = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    if lines[:1] != [_FIRST_LINE]:
        raise RummikubError(
            f"{folder} is not empty, and is not a site that this command built. "
            "Name a new or empty folder."
        )
    return {Path(line) for line in lines[1:] if _is_inside(folder, Path(line))}


def fill(folder: Path, built: Path) -> None:
    old = check(folder)
    new = {path.relative_to(built) for path in built.rglob("*") if path.is_file()}
    for name in sorted(new - old):
        if (folder / name).exists() or not _is_inside(folder, name):
            raise RummikubError(f"{folder / name} is in the way, and is not ours. Move it first.")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | new)  # first, so that an interrupted build can be run again
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, folder / name)
    for name in old - new:
        (folder / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # it stops at the first that is not empty
            for parent in name.parents[:-1]:
                (folder / parent).rmdir()
    _record(folder, new)


def _is_inside(folder: Path, name: Path) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _record(folder: Path, names: set[Path]) -> None:
    lines = [_FIRST_LINE, *sorted(name.as_posix() for name in names)]
    (folder / MANIFEST).write_text("\n".join(lines) + "\n", "utf-8")
