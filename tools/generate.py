"""Regenerate the stubs, descriptor set, OpenAPI file and client types from proto/, after linting it."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from google.api import annotations_pb2

from tools import typescript_client
from tools.openapi import build_document
from tools.python_client import write_calls, write_types

ROOT = Path(__file__).resolve().parent.parent
PROTO = ROOT / "proto"
STUBS = ROOT / "clients/python/arcply_client/v1"
TYPESCRIPT = ROOT / "clients/typescript/src/v1"
DESCRIPTORS = PROTO / "descriptors.binpb"
OPENAPI = ROOT / "service/arcply/_web/openapi.json"
TOOLS = Path(sys.executable).parent


def stage_protos(folder: Path) -> list[str]:
    """Copies the protos to the folder, and returns the names of ours. First it renews the two of Google's."""
    (PROTO / "google/api").mkdir(parents=True, exist_ok=True)
    for name in ("annotations.proto", "http.proto"):
        shutil.copyfile(Path(annotations_pb2.__file__).with_name(name), PROTO / "google/api" / name)
    shutil.copytree(PROTO, folder, dirs_exist_ok=True)
    return sorted(str(path.relative_to(PROTO)) for path in PROTO.glob("arcply/v1/*.proto"))


def compile_protos(folder: Path, names: list[str]) -> None:
    outputs = [f"--{kind}_out=." for kind in ("python", "grpc_python", "pyi")]
    descriptors = [f"--descriptor_set_out={DESCRIPTORS}", "--include_source_info", "--include_imports"]
    command = [sys.executable, "-m", "grpc_tools.protoc", "-I."]
    subprocess.run([*command, *outputs, *descriptors, *names], cwd=folder, check=True)


def install_stubs(folder: Path) -> None:
    """Copy the stubs into the client, with their imports moved from `arcply.v1` to `arcply_client.v1`."""
    shutil.rmtree(STUBS, ignore_errors=True)
    STUBS.mkdir(parents=True)
    (STUBS / "__init__.py").write_text('"""Generated messages and stubs of `arcply.v1`. Run `make generate`."""\n')
    for stub in (folder / "arcply/v1").glob("*_pb2*"):
        text = re.sub(r"\bfrom arcply\.v1\b", "from arcply_client.v1", stub.read_text())
        text = re.sub(r"\barcply\.v1\.(\w+_pb2)", r"arcply_client.v1.\1", text)
        if not stub.name.endswith("_grpc.py") or "Stub" in text:
            (STUBS / stub.name).write_text(text)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        names = stage_protos(folder)
        subprocess.run([TOOLS / "buf", "lint"], cwd=folder, check=True)
        compile_protos(folder, names)
        install_stubs(folder)
    document = build_document(DESCRIPTORS.read_bytes())
    OPENAPI.write_text(json.dumps(document, indent=1, ensure_ascii=False) + "\n")
    (STUBS / "types.py").write_text(write_types(document))
    (STUBS / "calls.py").write_text(write_calls(document))
    (TYPESCRIPT / "types.ts").write_text(typescript_client.write_types(document))
    (TYPESCRIPT / "calls.ts").write_text(typescript_client.write_calls(document))


if __name__ == "__main__":
    main()
