"""The manifests, as the manual applies them, on a real API server; and then their containers as local processes."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack
from copy import deepcopy

import httpx
import pytest

from tests.deploy.cluster import running_cluster
from tests.deploy.pods import LocalPod, address_of, container_of, variables_of
from tests.support.processes import ROOT

STRICTLY = "--validate=strict", "--warnings-as-errors"
# The API server does not come with the Gateway API. This stand-in takes any route; $GATEWAY_CRD names the real file.
ROUTE_KIND = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {
        "name": "httproutes.gateway.networking.k8s.io",
        "annotations": {"api-approved.kubernetes.io": "unapproved, a stand-in"},
    },
    "spec": {
        "group": "gateway.networking.k8s.io",
        "scope": "Namespaced",
        "names": {"kind": "HTTPRoute", "plural": "httproutes"},
        "versions": [
            {
                "name": "v1",
                "served": True,
                "storage": True,
                "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}},
            }
        ],
    },
}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    shutil.copytree(ROOT / "deploy", folder / "deploy", ignore=shutil.ignore_patterns("*.env", "tls"))
    subprocess.run([folder / "deploy/kubernetes-campus/make-secrets.sh"], check=True)
    with running_cluster(folder) as running:
        running.kubectl("create", f"--filename={os.environ.get('GATEWAY_CRD', '-')}", document=ROUTE_KIND)
        running.kubectl("wait", "--for=condition=Established", "crd", "--all")
        applied = running.kubectl("apply", "--kustomize", folder / "deploy/kubernetes-campus", *STRICTLY)
        assert applied.returncode == 0, applied.stderr
        yield running


@pytest.fixture(scope="module")
def workloads(cluster):
    found = cluster.objects("arcply", "deployments,statefulsets")
    assert len(found) == 3
    return found


@pytest.fixture(scope="module")
def variables(cluster, workloads):
    sources = cluster.objects("arcply", "secrets"), cluster.objects("arcply", "configmaps")
    return {name: variables_of(container_of(workload), *sources) for name, workload in workloads.items()}


def pod_of(workload):
    spec = deepcopy(workload["spec"]["template"]["spec"])
    for claim in workload["spec"].get("volumeClaimTemplates", ()):
        name = claim["metadata"]["name"]
        spec.setdefault("volumes", []).append({"name": name, "persistentVolumeClaim": {"claimName": name}})
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "trial", "namespace": "arcply"}, "spec": spec}


def refusal_of(cluster, pod):
    return cluster.kubectl("create", "--dry-run=server", "--filename=-", *STRICTLY, document=pod).stderr


def test_the_base_applies_alone(cluster):
    applied = cluster.kubectl("apply", "--dry-run=server", "--kustomize", ROOT / "deploy/kubernetes", *STRICTLY)
    assert applied.returncode == 0, applied.stderr


def test_every_pod_is_admitted_at_the_restricted_level(cluster, workloads):
    assert [refusal_of(cluster, pod_of(workload)) for workload in workloads.values()] == [""] * 3


@pytest.mark.parametrize(
    ("slip", "cause"), [({"hostNetwork": True}, "PodSecurity"), ({"volumez": []}, "unknown field")]
)
def test_the_cluster_would_refuse_a_slip(cluster, workloads, slip, cause):
    pod = pod_of(workloads["arcply-solver"])
    pod["spec"] |= slip
    assert cause in refusal_of(cluster, pod)


def test_each_selector_and_reference_finds_its_workload(cluster, workloads):
    labels = {name: workload["spec"]["template"]["metadata"]["labels"] for name, workload in workloads.items()}
    services = cluster.objects("arcply", "services")
    assert {name: service["spec"]["selector"] for name, service in services.items()} == labels | {
        "arcply-gateway": labels["arcply-solver"]
    }
    for name, budget in cluster.objects("arcply", "poddisruptionbudgets").items():
        assert budget["spec"]["selector"]["matchLabels"] == labels[name]
    for scaler in cluster.objects("arcply", "horizontalpodautoscalers").values():
        assert scaler["spec"]["scaleTargetRef"]["name"] in workloads
        assert {metric["type"] for metric in scaler["spec"]["metrics"]} == {"Resource"}  # any other may be missing
    route = cluster.objects("arcply", "httproutes")["arcply"]["spec"]
    ((backend,),) = (rule["backendRefs"] for rule in route["rules"])
    assert route["hostnames"] == ["arcply.example.edu"]
    assert route["parentRefs"][0]["sectionName"] == "https"
    assert backend["port"] in [port["port"] for port in services[backend["name"]]["spec"]["ports"]]


def test_the_network_policies_allow_between_pods_just_what_their_settings_call(cluster, workloads, variables):
    policies = cluster.objects("arcply", "networkpolicies").values()

    def allowed(direction, peers):
        return {
            (
                policy["spec"]["podSelector"]["matchLabels"]["app"],
                peer["podSelector"]["matchLabels"]["app"],
                port["port"],
            )
            for policy in policies
            for rule in policy["spec"].get(direction, ())
            for peer in rule.get(peers, ())
            for port in rule["ports"]
            if "podSelector" in peer
        }

    called = {
        (name, service, int(port))
        for name, workload in workloads.items()
        for service, port in re.findall(r"(arcply-\w+):(\d+)", str([container_of(workload)["args"], variables[name]]))
    }
    assert allowed("egress", "to") == called
    assert {(caller, name, port) for name, caller, port in allowed("ingress", "from")} == called


def test_the_containers_pass_their_probes_work_together_and_stop_cleanly(
    cluster, workloads, variables, tmp_path_factory
):
    keys = dict(key.split(":")[:2] for key in variables["arcply-solver"]["ARCPLY_API_KEYS"].split(","))

    def call(method, pod, path, key, **request):
        headers = {"authorization": f"Bearer {keys[key]}"}
        url = f"http://{address_of(pod)}:8080{path}"
        return httpx.request(method, url, headers=headers, trust_env=False, **request).raise_for_status()

    with ExitStack() as stack:
        pods = [
            LocalPod(workload, variables[name], tmp_path_factory.mktemp(name)) for name, workload in workloads.items()
        ]
        for pod in pods:
            stack.callback(pod.stop)
        for pod in pods:
            pod.wait_for_probes()
        drawn = call("POST", "arcply-solver", "/v1/exercises/generate", "staff", json={"kind": "MINIMAX"}).json()
        assert (
            call("POST", "arcply-solver", "/v1/exercises/grade", "staff", json={"token": drawn["token"]}).json()[
                "score"
            ]
            == 0
        )
        assert len(call("GET", "arcply-solver", "/lti/jwks", "staff").json()["keys"]) == 2  # from the store of marks
        metrics = call("GET", "arcply-solver", "/metrics", "prometheus").text
        assert "arcply_redis_up 1.0" in metrics
