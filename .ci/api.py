#!/usr/bin/env python3
"""Fails if an exported name of the released commit no longer works. It needs apidiff on the PATH.

apidiff knows a type by its package, so it reports two things that break no caller:

1. A type moved under internal/, and its old name is now an alias for it.
2. An internal package moved to another folder under internal/.

A reported change is allowed only if it vanishes once those moves are undone. apidiff does not look
inside a type that has left its package, so each is also compared with the package that it went to.
Nor does it compare the values of such a type's constants: schemas/released_test.go does.

With --self-test, breaks are planted in a copy of the code, and each must be found.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "2ab06d2"
MODULE = "utter"
ROOT = Path(__file__).resolve().parent.parent

CHANGE = re.compile(r"(?P<name>\S+): changed from (?P<old>.+) to (?P<new>.+)")
ALIAS = re.compile(rf"(?:\./(?P<folder>[\w/]+)\.)?(?P<type>\w+): changed from (?P=type) to (?P<home>{MODULE}/internal/[\w/]+)\.(?P=type)")
QUALIFIED = re.compile(rf"\b({MODULE}(?:/[\w/]+)?)\.(\w+)")

# Each is a file, a text in it, its replacement, and the name that must then be reported.
PLANTED = [
    ("schemas/read.go", "func FormatOf(path string)", "func FormatOf(path string, _ ...int)", "FormatOf"),
    ("schemas/records.go", "MaxEdges       = graphs.MaxEdges", "MaxEdges = 7", "MaxEdges"),
    ("internal/formats/records/records.go", "type Candidate struct {", "type scores []float32\ntype Candidate struct {\n_ []int", "Candidate"),
    ("internal/formats/records/words.go", "Scores []float32 `", "Scores scores `", "Hypothesis.Scores"),
    ("models/store.go", "func Load(path string)", "func Load(path string, _ ...int)", "Load"),
]


def run(*command, cwd=ROOT):
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(done.args)} failed:\n{done.stderr}")
    return done.stdout


def package_of(folder):
    return f"{MODULE}/{folder}" if folder else MODULE


def incompatible(old_tree, old, new_tree, new, *flags):
    """Lists apidiff's findings between two packages or, with the flag -m, two modules."""
    with tempfile.TemporaryDirectory() as work:
        run("apidiff", *flags, "-w", f"{work}/old", old, cwd=old_tree)
        run("apidiff", *flags, "-w", f"{work}/new", new, cwd=new_tree)
        report = run("apidiff", *flags, "-incompatible", f"{work}/old", f"{work}/new")
    return [line[2:] for line in report.splitlines() if line.startswith("- ")]


def only_moved(finding, packages, aliases):
    """Reports whether a finding vanishes once the moves are undone. apidiff leaves the types of packages unqualified."""

    def as_released(match):
        package, name = aliases.get(match.groups(), match[1]), match[2]
        if package in packages:
            return name
        return re.sub(r"/internal/.*/", "/internal/", package) + "." + name

    change = CHANGE.fullmatch(finding)
    return bool(change) and QUALIFIED.sub(as_released, change["old"]) == QUALIFIED.sub(as_released, change["new"])


def breaks(old_tree, new_tree):
    findings = incompatible(old_tree, MODULE, new_tree, MODULE, "-m")
    aliases = {(m["home"], m["type"]): package_of(m["folder"]) for m in map(ALIAS.fullmatch, findings) if m}
    found = []
    for finding in findings:
        folder = re.match(r"(?:\./([\w/]+)\.)?", finding)[1]
        if not only_moved(finding, {package_of(folder)}, aliases):
            found.append(finding)
    for home, package in sorted({(home, package) for (home, _), package in aliases.items()}):
        for finding in incompatible(old_tree, package, new_tree, home, "-allow-internal"):
            subject = re.search(r"\w+", finding)[0]
            if aliases.get((home, subject)) == package and not only_moved(finding, {package, home}, aliases):
                found.append(f"{package}.{finding}")
    return found


def self_test(old_tree, copy):
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git"))
    for file, text, replacement, _ in PLANTED:
        code = (copy / file).read_text()
        if text not in code:
            sys.exit(f"{file} no longer has {text!r}: plant another break")
        (copy / file).write_text(code.replace(text, replacement, 1))
    found = breaks(old_tree, copy)
    print("\n".join(f"found the planted break {finding}" for finding in found))
    missed = [name for *_, name in PLANTED if not any(f"{name}:" in finding for finding in found)]
    if missed:
        sys.exit(f"missed the planted breaks of {', '.join(missed)}")


def main():
    if subprocess.run(["git", "cat-file", "-e", f"{RELEASE}^{{commit}}"], cwd=ROOT, capture_output=True).returncode:
        sys.exit(f"the released commit {RELEASE} is not in this clone; fetch its history with git fetch --unshallow")
    with tempfile.TemporaryDirectory() as work:
        old_tree = Path(work, "released")
        old_tree.mkdir()
        run("git", "archive", "--output", f"{work}/released.tar", RELEASE)
        run("tar", "-xf", f"{work}/released.tar", "-C", old_tree)
        if found := breaks(old_tree, ROOT):
            sys.exit(f"these changes break users of {RELEASE}:\n" + "\n".join(found))
        print(f"every exported name of {RELEASE} still works")
        if "--self-test" in sys.argv:
            self_test(old_tree, Path(work, "broken"))


if __name__ == "__main__":
    main()
