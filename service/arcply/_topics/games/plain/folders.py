"""Imports a user's folder of Python files in isolation, and records the files that its code reads.

Two games, or a course and a student, may each have a `utils.py`. So a folder's modules are in `sys.modules` only while
its own code is importing, or else if nothing else could be meant by their names, since `pickle` looks for them there.
"""

import builtins
import hashlib
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, ClassVar

from arcply._core.fingerprint import file_hash
from arcply._topics.games.faults import is_installed


class Folder:
    _all: ClassVar[dict[Path, "Folder"]] = {}
    _exposed: ClassVar[dict[str, ModuleType]] = {}  # in `sys.modules` while no folder is importing
    _current: ClassVar["Folder | None"] = None

    def __init__(self, path: Path) -> None:
        self.path = path
        # The hash of each file that its code has read, or looked for in vain, as it was then.
        self.files: dict[Path, str] = {}
        self.is_played = False  # one of its games has been opened
        self.on_read: Callable[[Path, str], None] = lambda path, digest: None
        self.builtins = vars(builtins) | {"__import__": self._import, "__folder__": self}
        self._modules: dict[str, ModuleType] = {}
        self._search_path = [str(path)]  # and what its code has added to sys.path
        self._host_path: list[str] = []

    @classmethod
    def of(cls, file: Path) -> "Folder":
        _watch_reads()
        if file.parent not in cls._all:
            cls._all[file.parent] = cls(file.parent)
        return cls._all[file.parent]

    def borrow_from(self, course: "Folder") -> None:
        """Lets a bot import the course's modules, unless it has different ones under those names."""
        if course is self:
            return
        self._search_path += course._search_path
        for name, module in course._modules.items():
            top = name.partition(".")[0]
            own, theirs = PathFinder.find_spec(top, [str(self.path)]), course._modules[top].__spec__
            is_copy = (
                own and own.origin and theirs and theirs.origin and self.note(own.origin) == course.note(theirs.origin)
            )
            if own is None or (is_copy and not own.submodule_search_locations):
                self._modules[name] = module

    def load(self, file: Path, code: CodeType | None = None) -> ModuleType:
        """Runs the file again if it has changed. `code` is run in its place, if it is not Python source."""
        known = self._modules.get(file.stem)
        if known and known.__file__ == str(file) and self.files.get(file) == file_hash(file):
            return known
        self.files.pop(file, None)
        with self.importing():
            is_taken = code or (file.stem in sys.modules and file.stem not in self._modules)
            name = f"{file.stem}_{len(sys.modules)}" if is_taken else file.stem
            spec = spec_from_file_location(name, file, loader=_Loader(name, str(file), self, code))
            assert spec
            return self._run(spec)

    def load_from_package(self, file: Path, package: Path) -> ModuleType:
        """Imports the file under its full name, so that it can import the rest of its outermost `package`."""
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        with self.importing():
            if str(package.parent) not in self._search_path:
                self._search_path.append(str(package.parent))
                sys.path.insert(1, str(package.parent))
            if package.name not in sys.modules:  # the file's own folder comes first, and may have a module of that name
                spec = PathFinder.find_spec(package.name, [str(package.parent)])
                assert spec
                self._run(spec)
            if list(getattr(sys.modules[package.name], "__path__", ()))[:1] != [str(package)]:  # the name is taken
                return self.load(file)
            if name in self._modules and self.files.get(file) != file_hash(file):
                del sys.modules[name]
                self.files.pop(file, None)
            return import_module(name)

    def _run(self, spec: ModuleSpec) -> ModuleType:
        if type(spec.loader) is SourceFileLoader:
            spec.loader = _Loader(spec.name, spec.loader.path, self)
        module = sys.modules[spec.name] = self._modules[spec.name] = module_from_spec(spec)
        try:
            assert spec.loader
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[spec.name]
            raise
        return module

    def note(self, file: str | Path) -> str:
        """Records that its code depends on the file, and returns the file's hash."""
        path = Path(os.path.abspath(file))
        if path not in self.files:
            self.files[path] = ""  # first, as hashing reads it too
            self.files[path] = file_hash(path)
            self.on_read(path, self.files[path])
        return self.files[path]

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Inside, Python's import system is as it would be for a script in this folder."""
        outer = Folder._current
        _switch(outer, self)
        try:
            yield
        finally:
            _switch(self, outer)

    def enter(self) -> None:
        for name in Folder._exposed:
            sys.modules.pop(name, None)
        Folder._exposed = {}
        Folder._current, self._host_path = self, sys.path[:]
        sys.path[:0] = self._search_path
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.modules.update({name: module for name, module in self._modules.items() if name not in sys.modules})

    def leave(self) -> None:
        self._search_path = self._own_path()
        Folder._current, sys.path[:] = None, self._host_path
        sys.meta_path.remove(self)
        self._modules = {name: sys.modules.pop(name) for name in self._modules if name in sys.modules}

    @classmethod
    def show_unique_modules(cls) -> None:
        for folder in cls._all.values():
            elsewhere = [*sys.path, *(path for f in cls._all.values() for path in f._search_path)]
            elsewhere = [path for path in elsewhere if os.path.abspath(path) not in folder._search_path]
            for name, module in folder._modules.items():
                top = name.partition(".")[0]
                is_taken = name in sys.modules or top in sys.stdlib_module_names or PathFinder.find_spec(top, elsewhere)
                if not is_taken:
                    sys.modules[name] = cls._exposed[name] = module

    def _own_path(self) -> list[str]:
        added = (entry for entry in sys.path if entry in self._search_path or entry not in self._host_path)
        return list(dict.fromkeys(map(os.path.abspath, added)))

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        """Finds the user's own modules, as a finder on `sys.meta_path`."""
        spec = PathFinder.find_spec(name, path)
        if spec is None:
            return None
        place = Path(os.path.abspath(next(iter(spec.submodule_search_locations or [spec.origin or ""]))))
        if name.partition(".")[0] not in self._modules and (path or str(place.parent) not in self._own_path()):
            if spec.origin and not is_installed(spec.origin):
                self.note(spec.origin)
            return None
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self)
        elif spec.origin:
            self.note(spec.origin)
        self._modules[name] = ModuleType(name)  # `leave` puts the real one in its place
        return spec

    def _import(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        """Handles an import statement in the folder's code, which may run long after the file was loaded."""
        top = name.partition(".")[0]
        if name in Folder._exposed:
            is_at_hand = self._modules.get(name) is Folder._exposed[name] and not hasattr(sys.modules[name], "__path__")
        else:
            is_at_hand = Folder._current is None and top not in self._modules and name in sys.modules
        if (is_at_hand and not level) or Folder._current is self:
            return self._import_noting(top, name, globals, locals, fromlist, level)
        with self.importing():
            return self._import_noting(top, name, globals, locals, fromlist, level)

    def _import_noting(self, top: str, *arguments: Any) -> Any:
        if top and (top in self._modules or top not in sys.modules):
            self.note(self.path / f"{top}.py")  # adding such a file would change what is imported
        return builtins.__import__(*arguments)


class LoadedFiles:
    """What the games in this process had read when it was made, which is when they were loaded."""

    def __init__(self) -> None:
        folders = list(Folder._all.values())
        self._counts = {folder: len(folder.files) for folder in folders}
        files = [sorted((os.path.relpath(p, folder.path), d) for p, d in folder.files.items()) for folder in folders]
        self.hash = hashlib.sha256(repr(files).encode()).digest()

    def cover_games_played(self) -> bool:
        """Returns False if a game that was opened since the last call has ever read a further file."""
        played = [folder for folder in self._counts if folder.is_played]
        for folder in played:
            folder.is_played = False
        return all(len(folder.files) == self._counts[folder] for folder in played)


def _switch(old: Folder | None, new: Folder | None) -> None:
    if old is not new:
        if old:
            old.leave()
        if new:
            new.enter()
        else:
            Folder.show_unique_modules()


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, folder: Folder, code: CodeType | None = None) -> None:
        super().__init__(name, path)
        self._folder, self._code = folder, code

    def get_code(self, fullname: str) -> CodeType:
        """Python's cache of bytecode would miss an edit that keeps the file's size, made within the same second."""
        self._folder.note(self.path)
        return self._code or self.source_to_code(self.get_data(self.path), self.path)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._folder.builtins
        super().exec_module(module)


@cache
def _watch_reads() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" and event != "sqlite3.connect":
        return
    if isinstance(arguments[0], int) or (
        event == "open" and arguments[2] & (os.O_WRONLY | os.O_TRUNC | getattr(os, "O_DIRECTORY", 0))
    ):
        return
    frame: FrameType | None = sys._getframe(1)
    while frame and "__folder__" not in frame.f_builtins:
        frame = frame.f_back
    if frame:
        with suppress(OSError, ValueError, TypeError):  # it is for the call itself to complain
            file = os.fsdecode(arguments[0])
            if (
                not is_installed(file)
                and not file.endswith(".pyc")
                and not file.startswith(("/proc/", "/sys/", "/dev/"))
            ):
                frame.f_builtins["__folder__"].note(file)
