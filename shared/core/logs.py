"""One log format for every service. Lines carry `id=` for a game, never a token or an answer."""

import logging


def start(service: str) -> None:
    logging.basicConfig(
        level=logging.WARNING,
        format=f"%(asctime)s {service}[%(process)d] %(levelname)s %(message)s",
        force=True,
    )
    for ours in ("shared", "services"):
        logging.getLogger(ours).setLevel(logging.INFO)
