"""`parlour groups`: find a group, and give it a host when its own is lost."""

from dataclasses import replace

import click

from services.cli.checks import running_redis
from shared.core import settings
from shared.groups import host_recovery
from shared.groups.store import group as groups
from shared.groups.store import members
from shared.site import Site
from shared.wiring import open_site


@click.group()
def command() -> None:
    """List the site's groups, or name a new host for one."""


@command.command(name="list")
def list_groups() -> None:
    """Print each group's code, number of members, name and host."""
    redis = _site().redis
    for group in sorted(groups.load_all(redis), key=lambda group: group.name.casefold()):
        host = members.load(redis, group.id, group.host) if group.host else None
        hosted = f"host: {host.name}" if host else "no host"
        click.echo(f"{group.code}  {members.count(redis, group.id):4}  {group.name} ({hosted})")


@command.command()
@click.argument("group")
@click.argument("nickname", required=False)
def host(group: str, nickname: str | None) -> None:
    """Make the member called NICKNAME the host of GROUP (its code or id).

    With no NICKNAME, print a code that gives the host's place to whoever joins with it.
    """
    site = _site()
    if nickname is None:
        code = host_recovery.offer_hosts_place(site, group)
        click.echo(code)
        click.echo("Whoever types this on the Groups page within two days is the host.", err=True)
    else:
        found, heir = host_recovery.name_host(site, group, nickname)
        click.echo(f"{heir.name} is now the host of {found.name}.")


def _site() -> Site:
    loaded = settings.load()
    return replace(open_site(loaded), redis=running_redis(loaded))
