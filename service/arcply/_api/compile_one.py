"""The program that compiles the kernels of one name: `python -m arcply._api.compile_one NAME NICENESS`."""

import os
import signal
import sys

from arcply._api.compiling import FOLDER_FAULT, PLUG_IN_FAULT
from arcply._api.kernels import all_kernels, load, owner_of
from arcply._core.errors import InputError


def main(name: str, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if niceness:
        os.nice(niceness)
    runtime = owner_of(name)
    is_plug_in = runtime.is_plug_in(name)
    with all_kernels()[name].unit.compiling():
        load(name)
        if is_plug_in:
            runtime.warm_up(name)  # so that its fault is reported on this start
        if is_plug_in and name in runtime.left_out():
            print(runtime.left_out()[name])
            sys.exit(PLUG_IN_FAULT)


if __name__ == "__main__":
    try:
        main(sys.argv[1], int(sys.argv[2]))
    except InputError as error:
        print(error)
        sys.exit(FOLDER_FAULT)
