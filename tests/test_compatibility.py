"""Programs that were written against a release keep working. `test_docs` runs the manual's examples."""

import pkgutil
import subprocess
import sys

from google.protobuf.descriptor_pb2 import FileDescriptorSet

import arcply
import arcply_client
from tools.generate import DESCRIPTORS, PROTO, ROOT, TOOLS

RELEASED = ROOT / "tests/golden/protos.binpb"


def buf_breaking(descriptors):
    command = [TOOLS / "buf", "breaking", descriptors, "--against", RELEASED, "--exclude-imports"]
    ended = subprocess.run(command, cwd=PROTO, capture_output=True, text=True)
    return ended.stdout + ended.stderr


def test_the_protos_compile_with_nothing_else(tmp_path):
    files = (ROOT / "proto").glob("arcply/v1/*.proto")
    command = [sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT}/proto", f"--python_out={tmp_path}", *files]
    subprocess.run(command, check=True)
    assert (tmp_path / "arcply/v1/games_pb2.py").exists()


def test_the_protos_are_compatible_with_those_released():
    assert buf_breaking(DESCRIPTORS) == ""


def test_a_renumbered_field_is_noticed(tmp_path):
    protos = FileDescriptorSet.FromString(DESCRIPTORS.read_bytes())
    next(file for file in protos.file if file.name.endswith("/common.proto")).message_type[0].field[0].number = 99
    (tmp_path / "changed.binpb").write_bytes(protos.SerializeToString())
    assert "depth" in buf_breaking(tmp_path / "changed.binpb")


def test_every_other_module_is_private():
    modules = (m.name for package in (arcply, arcply_client) for m in pkgutil.iter_modules(package.__path__))
    assert sorted(name for name in modules if not name.startswith("_")) == ["games", "local", "v1", "wire"]
