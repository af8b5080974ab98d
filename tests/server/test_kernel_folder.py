"""The compiled searches on a disk that is damaged, read-only or full."""

import shutil
from types import SimpleNamespace

import pytest

from arcply._compiled import kernel_folder
from arcply._compiled.store import Unit
from arcply._core.errors import InputError


def double(number):
    return 2 * number


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCPLY_KERNEL_DIR", str(tmp_path / "kernels"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "kernels"


def compiled_unit():
    unit = Unit("double", [])
    with unit.compiling():
        assert unit.load(double, 1)(21) == 42
    assert unit.is_compiled
    return unit


@pytest.mark.parametrize("pattern", ["*.nbc", "*.nbi", "compiled"])
def test_a_damaged_file_is_noticed_and_built_again(root, pattern):
    unit = compiled_unit()
    (file,) = unit.folder.glob(pattern)
    file.write_bytes(file.read_bytes()[:-9])
    assert not unit.is_compiled
    compiled_unit()


def test_a_read_only_folder_is_read_in_place_and_what_it_lacks_goes_to_the_users_cache(root, monkeypatch):
    folder, is_writable = compiled_unit().folder, kernel_folder._is_writable
    monkeypatch.setattr(
        kernel_folder, "_is_writable", lambda path: root not in (path, path.parent) and is_writable(path)
    )
    assert Unit("double", []).folder == folder
    next(folder.glob("*.nbc")).unlink()
    assert compiled_unit().folder == root.parent / "cache/arcply/kernels" / folder.name


def test_a_full_disk_is_named(root, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    with pytest.raises(InputError, match="the disk is full"):
        compiled_unit()
