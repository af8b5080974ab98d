"""`arcply lti`: registering an LMS, and looking after the records."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from arcply._cli import output
from arcply._cli.lti_setup import endpoints_of, what_to_paste, where_to_paste_invitation
from arcply._core.errors import InputError, quoted, within
from arcply._core.limits import MAX_LTI_INVITATION_HOURS
from arcply._reading.text import decode
from arcply._server.settings import check_lti_url, is_safe_url

if TYPE_CHECKING:  # the rest is imported late, as it would slow every other command
    from arcply._lti.store import Store

T = TypeVar("T")

app = typer.Typer(no_args_is_help=True, help="Connect an LMS, and look after its marks.")

StoreUrl = Annotated[
    str, typer.Option("--lti-redis-url", envvar="ARCPLY_LTI_REDIS_URL", help="The Redis that keeps the marks.")
]
ToolUrl = Annotated[str, typer.Option("--lti-url", envvar="ARCPLY_LTI_URL", help="This service's public address.")]
Override = Annotated[str, typer.Option(help="From the LMS, where it is not the usual one.")]


def _with_store(url: str, work: Callable[["Store"], Awaitable[T]], read_only: bool = False) -> T:
    from arcply._lti.store import Store

    async def run() -> T:
        store = Store(url)
        try:
            if not read_only:  # a backup must work even from an unsafe store
                await store.check_durable()
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


@app.command()
def invite(
    url: ToolUrl,
    store_url: StoreUrl,
    hours: Annotated[int, typer.Option(min=1, max=MAX_LTI_INVITATION_HOURS, help="Until it expires.")] = 72,
) -> None:
    """Print an address with which an LMS's administrator can register Arcply, once."""
    from arcply._lti import registration

    check_lti_url(url)
    address = _with_store(store_url, lambda store: registration.invite(store, url.rstrip("/"), hours * 3600))
    output.show(address, f"It works once, within {hours} hours.", *where_to_paste_invitation(url))


@app.command()
def register(
    lms: Annotated[str, typer.Argument(help="canvas, moodle, blackboard, brightspace or other.")],
    url: ToolUrl,
    site: Annotated[str, typer.Option(help="The LMS's address. Blackboard and hosted Canvas need none.")] = "",
    client_id: Annotated[str, typer.Option(help="From the LMS. Without it, only print what to paste there.")] = "",
    deployments: Annotated[
        list[str] | None, typer.Option("--deployment", help="A deployment id from the LMS. Earlier ones are kept.")
    ] = None,
    issuer: Override = "",
    auth_url: Override = "",
    token_url: Override = "",
    jwks_url: Override = "",
    token_audience: Override = "",
    store_url: StoreUrl = "",
) -> None:
    """Register an LMS by hand, and print what to paste into it."""
    from arcply._lti.records import Platform

    check_lti_url(url)
    usual, instructions = endpoints_of(lms.lower(), site, client_id), what_to_paste(lms.lower(), url.rstrip("/"))
    if not (client_id or deployments):
        return output.show(
            instructions, "Then run this again with the --client-id and --deployment that the LMS shows."
        )
    given = {"issuer": issuer, "auth_url": auth_url, "token_url": token_url, "jwks_url": jwks_url}
    endpoints = {name: value.strip() or usual.get(name, "") for name, value in given.items()}
    required = {"client_id": client_id, "deployment": deployments, "lti_redis_url": store_url, **endpoints}
    for name, value in required.items():
        flag = f"--{name.replace('_', '-')}"
        if not value:
            raise InputError("is needed, or --site" if name in endpoints and lms != "other" else "is needed", flag)
        if name in endpoints and name != "issuer" and not is_safe_url(endpoints[name]):
            raise InputError("must be an https address", flag)
    platform = Platform(
        client_id=client_id.strip(),
        deployments=[],
        token_audience=token_audience,
        takes_any_deployment=False,
        admins_are_staff=False,
        **endpoints,
    )

    async def save(store: "Store") -> None:
        known = await store.get(Platform, platform.name)
        platform.deployments = sorted({*(known.deployments if known else ()), *map(str.strip, deployments or ())})
        platform.takes_any_deployment = bool(known and known.takes_any_deployment)
        platform.admins_are_staff = bool(known and known.admins_are_staff)
        await store.put(platform.name, platform)

    _with_store(store_url, save)
    output.show(instructions, f"Registered {platform.issuer}, with deployments {', '.join(platform.deployments)}.")


@app.command("list")
def list_platforms(store_url: StoreUrl) -> None:
    """Show the registrations, and how many scores are waiting to be delivered."""
    from arcply._lti.records import Platform

    async def read(store: "Store") -> None:
        rows = [
            (each.issuer, each.client_id, "any" if each.takes_any_deployment else " ".join(each.deployments))
            for each in (await store.all(Platform)).values()
        ]
        waiting = f"Scores waiting: {await store.outbox_length()}"
        output.show(output.table([("Issuer", "Client id", "Deployments"), *rows]), waiting)

    _with_store(store_url, read, read_only=True)


@app.command()
def unregister(issuer: str, client_id: str, store_url: StoreUrl) -> None:
    """Refuse an LMS's launches from now on. Its marks stay."""
    from arcply._lti.records import Platform, hashed_id

    async def remove(store: "Store") -> None:
        if not await store.get(Platform, hashed_id(issuer, client_id)):
            raise InputError("there is no such registration; `arcply lti list` shows them")
        await store.remove(Platform, hashed_id(issuer, client_id))

    _with_store(store_url, remove)
    output.show("Unregistered.")


@app.command()
def admins(
    issuer: str,
    client_id: str,
    are_staff: Annotated[bool, typer.Option("--staff/--not-staff", help="Staff can see and set marks.")],
    store_url: StoreUrl,
) -> None:
    """Say whether an LMS's administrators count as staff in every course. By default they do not."""
    from arcply._lti.records import Platform, hashed_id

    async def change(store: "Store") -> None:
        if not (platform := await store.get(Platform, hashed_id(issuer, client_id))):
            raise InputError("there is no such registration; `arcply lti list` shows them")
        platform.admins_are_staff = are_staff
        await store.put(platform.name, platform)

    _with_store(store_url, change)
    output.show(f"Its administrators are {'' if are_staff else 'not '}staff.")


@app.command()
def rotate_key(store_url: StoreUrl) -> None:
    """Sign for the LMS with the next key, which the JWKS has already published. Nothing needs a restart."""
    from arcply._lti.keys import ToolKeys

    _with_store(store_url, lambda store: ToolKeys(store).rotate())
    output.show("The next key is now in use.")


@app.command()
def public_key(store_url: StoreUrl) -> None:
    """Print the public key in use, for an LMS that cannot fetch the JWKS. Paste it again after a rotation."""
    from arcply._lti.keys import ToolKeys

    print(_with_store(store_url, lambda store: ToolKeys(store).public_pem()), end="")


@app.command()
def forget(
    student: Annotated[str, typer.Argument(help="A user id or an email address.")],
    store_url: StoreUrl,
    issuer: Annotated[str, typer.Option(help="Only in this LMS.")] = "",
) -> None:
    """Delete a student's name, attempts and marks from every assignment."""
    from arcply._lti import backups

    async def delete(store: "Store") -> tuple[int, bool]:
        return await backups.forget(store, student.strip(), issuer.strip()), store.is_managed

    count, is_managed = _with_store(store_url, delete)
    if not count:
        raise InputError(f"there is no record of {quoted(student)}")
    output.show(f"Deleted from {count} assignment{'s' if count > 1 else ''}.")
    if is_managed:
        output.note("The provider's logs and snapshots hold the records until it replaces them.")


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or - for standard output.")], store_url: StoreUrl
) -> None:
    """Write every record to a file. It holds private keys and students' marks."""
    from arcply._lti.backups import back_up

    text = _with_store(store_url, back_up, read_only=True)
    if str(file) == "-":
        return print(text)
    try:
        with open(file, "x", opener=lambda path, flags: os.open(path, flags, 0o600)) as written:
            written.write(text)
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from None


@app.command()
def restore(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="Or - for standard input.")], store_url: StoreUrl
) -> None:
    """Add the records of a backup that the store lacks."""
    from arcply._lti import backups

    with within(file.name):
        text = decode(file.read())
    output.show(f"Students' records restored: {_with_store(store_url, lambda store: backups.restore(store, text))}")
