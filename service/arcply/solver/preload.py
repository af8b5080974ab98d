"""Imported once by the fork server, so that every worker starts in milliseconds with all its code loaded."""

import gc

import arcply.csp.fast.sat  # noqa: F401 (the portfolio would import it on first use)
from arcply.solver.job import handler_for
from arcply.solver.kernels import load_all
from arcply.solver.routes import ROUTES

load_all()
for _method, _route in ROUTES.items():
    if _route.handler:
        handler_for(_method)
gc.freeze()  # the collector would otherwise touch, and so copy, every shared page in every worker
