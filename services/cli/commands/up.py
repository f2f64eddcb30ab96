"""`parlour up`: the whole site on this machine."""

import click

from services.cli.launcher import site
from shared.core import settings


@click.command("up")
@click.option("--host", help="The address to listen on; 0.0.0.0 opens the site to the network.")
@click.option("--port", help="The port to listen on.  [default: 8000]", metavar="INTEGER")
@click.option("--verbose", is_flag=True, help="Print the services' log as well as keeping it.")
def command(host: str | None, port: str | None, verbose: bool) -> None:
    """Start the site, and keep it running until Ctrl+C."""
    site.run(settings.load(host=host, port=port), verbose)
