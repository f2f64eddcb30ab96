"""`parlour restore`: a backup, loaded into a running site."""

from typing import IO

import click

from services.cli import backup_file, checks
from shared import restoring
from shared.core import settings


@click.command()
@click.argument("file", type=click.File("rb"))
def command(file: IO[bytes]) -> None:
    """Load the backup in FILE (- for standard input).

    The site must be running, and have no game or group yet.
    """
    entries = backup_file.read(file.read())
    restoring.restore(checks.running_redis(settings.load()), entries)
    click.echo(f"Restored {len(entries):,} records.", err=True)
