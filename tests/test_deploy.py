"""What can be checked of the deployment files without a container engine."""

import os
import re
import subprocess

import pytest
import yaml

from arcply._server.settings import Settings
from arcply._topics.games.additions import ENGINES_VARIABLE, GAMES_VARIABLE
from tests.support.processes import ROOT


def test_the_dashboard_and_the_manual_name_only_metrics_that_exist(service):
    service.post("trees/solve", {"tree": {"text": "[1]"}})
    exposed = service.http.get("/metrics").text
    named = "".join((ROOT / path).read_text() for path in ("deploy/monitoring/dashboard.json", "docs/operating.md"))
    names = set(re.findall(r"arcply_[a-z_]+", named))
    assert len(names) > 8
    assert {name for name in names if name not in exposed} == set()


def test_compose_sets_only_real_settings_and_publishes_only_on_loopback_by_default():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    known = {f"ARCPLY_{name.upper()}" for name in vars(Settings())} | {
        "ARCPLY_PUBLISH_ON",
        GAMES_VARIABLE,
        ENGINES_VARIABLE,
    }
    assert {name for part in services.values() for name in part.get("environment", ()) if "ARCPLY" in name} <= known
    ports = [port for part in services.values() for port in part.get("ports", ())]
    assert ports and all(re.match(r"(\$\{\w+:-)?127\.0\.0\.1", port) for port in ports)
    assert "ports" not in services["redis"] | services["marks"]
    assert all(part["read_only"] for part in services.values())


V3 = "sse4_2 popcnt avx2 bmi1 bmi2 f16c fma abm movbe"
SKYLAKE = f"{V3} avx512f avx512bw avx512cd avx512dq avx512vl"


@pytest.mark.parametrize(
    ("flags", "built", "chosen"),
    [
        (f"{SKYLAKE} avx512_vnni avx512_vpopcntdq", "234", "x86-64-v4"),
        (f"{SKYLAKE} avx512_vnni avx512_vpopcntdq", "23", "x86-64-v3"),
        (SKYLAKE, "234", "x86-64-v3"),
        ("sse4_2 popcnt avx", "234", "x86-64-v2"),
        ("fp asimd", "", "generic"),
    ],
)
def test_the_image_runs_the_best_kernels_that_it_has_for_the_processor(tmp_path, flags, built, chosen):
    (tmp_path / "cpuinfo").write_text(f"flags : {flags}\n")
    (tmp_path / "arcply").write_text('#!/bin/sh\necho "$NUMBA_CPU_NAME $ARCPLY_KERNEL_DIR"')
    (tmp_path / "arcply").chmod(0o755)
    for level in built:
        (tmp_path / f"x86-64-v{level}").mkdir()
    path = f"{tmp_path}:{ROOT}/deploy:{os.defpath}"
    variables = {"PATH": path, "CPUINFO": f"{tmp_path}/cpuinfo", "ARCPLY_KERNEL_DIR": str(tmp_path)}
    printed = subprocess.check_output(["sh", ROOT / "deploy/entrypoint.sh"], env=variables, text=True)
    assert printed.split() == [chosen, f"{tmp_path}/{chosen}"]


@pytest.mark.parametrize(("cores", "given", "workers"), [(1, "", 1), (2, "", 1), (9, "", 4), (64, "", 8), (2, "3", 3)])
def test_composes_solvers_divide_the_machines_cores(tmp_path, cores, given, workers):
    solver = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["solver"]
    assert solver["environment"]["SOLVERS_ON_MACHINE"] == solver["deploy"]["replicas"] == 2
    for program, printed in (("nproc", cores), ("arcply", "$ARCPLY_WORKERS")):
        (tmp_path / program).write_text(f"#!/bin/sh\necho {printed}")
        (tmp_path / program).chmod(0o755)
    variables = {"PATH": f"{tmp_path}:{ROOT}/deploy:{os.defpath}", "ARCPLY_KERNEL_DIR": str(tmp_path)}
    variables |= {"ARCPLY_WORKERS": given, "SOLVERS_ON_MACHINE": "2", "CPUINFO": os.devnull}
    assert int(subprocess.check_output(["sh", ROOT / "deploy/entrypoint.sh"], env=variables)) == workers
