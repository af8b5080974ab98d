"""Everything that an installation holds has a permissive licence, and is in the notice."""

import re
from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.processes import ROOT

NOTICE = (ROOT / "NOTICE.md").read_text()
PERMISSIVE = re.compile(
    r"\b(MIT|0?BSD|Apache|ISC|PSF|Python Software Foundation|Zlib|CC0|Unlicense|Permission is hereby granted)\b"
)
RESTRICTIVE = re.compile(r"GPL|MPL|EPL|SSPL|BUSL|-NC\b|[Nn]on-?[Cc]ommercial")
# Metadata does not cover what is compiled into a wheel. This symbol is Lingeling's, which forbids commercial use.
BANNED_CODE = b"lglinit"


def shipped():
    found, waiting = {}, [Requirement("arcply")]
    for wanted in waiting:
        package = found[canonicalize_name(wanted.name)] = distribution(wanted.name)
        for needed in map(Requirement, package.requires or ()):
            is_used = not needed.marker or any(needed.marker.evaluate({"extra": e}) for e in ("", *wanted.extras))
            if is_used and needed not in waiting:
                waiting.append(needed)
    del found["arcply"]
    return found


def licence_of(package):
    about = package.metadata
    classifiers = [each for each in about.get_all("Classifier", []) if each.startswith("License")]
    files = (file.read_text() for file in package.files if "licenses" in file.parts)
    return about.get("License-Expression") or " ".join(classifiers) or about.get("License") or next(files)[:200]


def test_every_package_is_permissive_and_in_the_notice():
    licences = {name: licence_of(package) for name, package in shipped().items()}
    doubtful = {name for name, text in licences.items() if RESTRICTIVE.search(text[:80]) or not PERMISSIVE.search(text)}
    assert doubtful == {"certifi"}  # a list of certificates, which httpx needs; the notice says so
    assert {name for name in licences if f"`{name}`" not in NOTICE} == set()


def has_banned_code(package):
    libraries = (file for file in package.files if ".so" in file.suffixes)
    return any(BANNED_CODE in file.read_binary() for file in libraries)


def test_no_library_holds_code_that_forbids_commercial_use():
    assert [name for name, package in shipped().items() if has_banned_code(package)] == []
    assert has_banned_code(distribution("python-sat"))  # the benchmarks' peer, which is why it is not shipped


def test_every_file_that_is_not_our_source_is_in_the_notice():
    source = {".py", ".pyc", ".js", ".ts", ".css", ".html", ".json", ".lua", ".tex", ".svg", ".typed", ""}
    others = [path.relative_to(ROOT) for path in (ROOT / "service").rglob("*") if path.suffix not in source]
    assert others
    assert [path for path in others if str(path) not in NOTICE] == []
