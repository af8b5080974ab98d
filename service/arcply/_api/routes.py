"""Every RPC's route, and running its handler. The same code runs in a worker and in the command line."""

import time
from typing import Any

from google.protobuf.message import Message

from arcply._api.exercises import EXERCISE_ROUTES
from arcply._api.job import Job
from arcply._api.registry import TOPICS
from arcply._api.route import Needs, Route, limits_of, needs_from_limits
from arcply._compiled.load_guard import loading
from arcply._core.budget import OutOfBudget, Overdue, running_on
from arcply._core.errors import within
from arcply_client.v1.common_pb2 import CacheUse, Stats
from arcply_client.wire import METHODS, DeadlineExceeded

_DRAWN = tuple(source for topic in TOPICS.values() for source in topic.drawings)


def _needs_of_diagram(request: Any) -> Needs:
    """The time limit of the search that is drawn holds for the drawing too."""
    for source in filter(request.HasField, _DRAWN):
        with within(source):
            return Needs(needs_from_limits(getattr(request, source)).seconds)
    return Needs()


ROUTES: dict[str, Route] = {
    **{name: route for topic in TOPICS.values() for name, route in topic.routes.items()},
    **EXERCISE_ROUTES,
    "RenderDiagram": Route(
        "arcply._api.diagrams:render_diagram",
        scopes=("solve", "author"),
        signs=True,
        needs=_needs_of_diagram,
        needs_fields=_DRAWN,
    ),
}


def run_job(method: str, request: Message, job: Job) -> Message:
    """Returns the response, without `Job.work_done` or `Job.bulk`. Raises InputError, ArcplyError or NotLoaded."""
    limits = limits_of(request)
    if limits is not None and limits.HasField("nodes"):
        job.budget.max_nodes = limits.nodes
    try:
        with running_on(job.budget), loading(is_allowed=False):
            response = ROUTES[method].load_handler()(request, job)
    except (OutOfBudget, Overdue):
        job.is_repeatable, job.budget.interrupted, job.bulk = False, True, {}
        return overdue_response(method, time.monotonic() - job.started)
    job.is_repeatable &= not job.budget.interrupted
    return response


def overdue_response(method: str, seconds: float, cut_short: bool = False) -> Message:
    """Says that nothing is known. Raises DeadlineExceeded if the response cannot say that, as for a picture."""
    kind = METHODS[method].response_type
    if "complete" not in kind.DESCRIPTOR.fields_by_name:
        raise DeadlineExceeded("the work was not finished within its limits; ask for less at once")
    stats = Stats(cache=CacheUse.MISS, time_ms=round(seconds * 1000, 3), overdue=True, cut_short=cut_short)
    response: Message = kind(stats=stats, complete=False, **ROUTES[method].when_unknown)
    return response
