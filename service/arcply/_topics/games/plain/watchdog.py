"""Turns any exception, exit or hang in a user's code into a short error."""

import signal
import threading
from types import FrameType, TracebackType

from arcply._core.budget import OutOfBudget, Overdue
from arcply._core.errors import InputError
from arcply._core.fingerprint import PACKAGE
from arcply._topics.games.faults import describe_fault, game_fault, user_frames
from arcply._topics.games.limits import MAX_GAME_CALL_SECONDS

_TICK_SECONDS = 0.25
_OURS = str(PACKAGE)
_HAS_TIMER = hasattr(signal, "setitimer")


class Hung(BaseException):
    """It is not an Exception, so that the user's `except Exception` does not catch it."""


class Watchdog:
    """A block that calls a user's code. A call that raises, exits or hangs is raised again as a `game_fault`.

    A timer looks at the stack now and then, so the calls themselves cost nothing more. Python gives signals to the
    main thread alone, and Windows has no such timer; there, a call that hangs is not noticed.
    """

    _active: "Watchdog | None" = None

    def __init__(self, seconds: float = MAX_GAME_CALL_SECONDS) -> None:
        self._seconds, self._ticks = seconds, 0
        self._call: FrameType | None = None

    def __enter__(self) -> None:
        if _HAS_TIMER and Watchdog._active is None and threading.current_thread() is threading.main_thread():
            Watchdog._active = self
            if signal.getsignal(signal.SIGALRM) is not _on_tick:
                signal.signal(signal.SIGALRM, _on_tick)
            signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if Watchdog._active is self:
            Watchdog._active = None
            signal.setitimer(signal.ITIMER_REAL, 0)
        if error is None or isinstance(error, InputError | OutOfBudget | Overdue | KeyboardInterrupt | GeneratorExit):
            return
        if isinstance(error, Hung | SyntaxError) or user_frames(error):
            raise game_fault(describe_fault(error)) from None

    def notice(self, call: FrameType | None) -> None:
        self._call, self._ticks = call, self._ticks + 1 if call is self._call else 1
        if call and self._ticks * _TICK_SECONDS >= self._seconds:
            raise Hung(f"{call.f_code.co_name} was still running after {self._seconds:g} s")


def _on_tick(number: int, frame: FrameType | None) -> None:
    call = None  # the outermost frame that is not ours
    while frame and not frame.f_code.co_filename.startswith(_OURS):
        call, frame = frame, frame.f_back
    if Watchdog._active:
        Watchdog._active.notice(call)
