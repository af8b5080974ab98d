import time
from pathlib import Path


def timed(function, *arguments, **options):
    """Seconds, and the result."""
    started = time.perf_counter()
    result = function(*arguments, **options)
    return time.perf_counter() - started, result


def data_lines(folder, name):
    """The lines of a published set, or none if it is not at hand."""
    if folder is None or not (folder / name).exists():
        print(f"skipped: needs --data with {name}")
        return []
    return [line for line in (folder / name).read_text().splitlines() if line.strip()]


def peak_megabytes(pid):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) // 1024
