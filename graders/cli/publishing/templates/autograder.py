"""Grades the checkout with the towers.yaml of this bundle. Nothing of the student's runs outside the sandbox."""

import hashlib
import itertools
import json
import shutil
import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent
RESULT = Path("result.json")
RELEASE_BODY = Path("release-body.md")
MOST_PART_BYTES = 10_000_000


def remove(path):
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def joined_parts(stem):
    parts = (Path(f"{stem}.part{index}") for index in range(20))
    found = itertools.takewhile(lambda part: part.is_file() and part.stat().st_size <= MOST_PART_BYTES, parts)
    return b"".join(part.read_bytes() for part in found)


def add_large_engines():
    """Takes what the bundle had no room for from the checkout, if it is the same to the byte. Returns the rest."""
    engines = json.loads((BUNDLE / "engines.json").read_text(encoding="utf-8"))
    lacking = []
    for name, digest in engines["sha256"].items():
        stem = Path(engines["folder"], name)
        content = joined_parts(stem)
        if hashlib.sha256(content).hexdigest() != digest:
            lacking.append(stem.as_posix())
            continue
        target = BUNDLE / "kit" / "dist" / "engines" / name
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(content)
    return lacking


def write_release_body():
    result = json.loads(RESULT.read_text(encoding="utf-8"))
    report = "\n\n".join(test["output"] for test in result["tests"])
    # An indented block shows its text as it is, whatever that holds.
    block = "".join(f"    {line}\n" for line in report.splitlines())
    RELEASE_BODY.write_text(f"### Score: {result['score']}/{result['max-score']}\n\n{block}", encoding="utf-8")


def main():
    # The student may have committed these, as files or as links.
    remove(RESULT)
    remove(RELEASE_BODY)
    node = shutil.which("node")
    if node is None:
        sys.exit('This autograder needs Node 20.19 or newer. Add "node": "24" to the assignment\'s runtime.')
    lacking = add_large_engines()
    check = [node, BUNDLE / "kit" / "dist" / "node" / "cli.js", "check", ".", "--assignment", BUNDLE / "towers.yaml"]
    if subprocess.run([*check, "--format", "classroom50", "--output", RESULT], check=False).returncode != 0:
        # The runner then reports an error and not a score.
        remove(RESULT)
        cause = f" Restore {', '.join(lacking)} from the assignment's template." if lacking else ""
        sys.exit(f"This submission was not graded.{cause}")
    write_release_body()


main()
