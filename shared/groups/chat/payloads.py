"""The standings as each service wants them, so that they are shown as text and ping nobody."""

import html
import re
from functools import partial

from shared.groups.standings import Standings

# The first is what Slack advises. Discord refuses more than the second.
LONGEST_FOR_SLACK = 4000
LONGEST_FOR_DISCORD = 2000
SUPPRESS_EMBEDS = 1 << 2
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#:.@-]")


def for_slack(standings: Standings) -> dict[str, object]:
    """Slack wants &, < and > as entities, and no others. It finds mentions only if asked to."""
    return {
        "text": standings.text(partial(html.escape, quote=False), LONGEST_FOR_SLACK),
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
        "unfurl_media": False,
    }


def for_discord(standings: Standings) -> dict[str, object]:
    """Discord's markdown cannot be switched off, so each of its signs gets a backslash."""
    return {
        "content": standings.text(partial(_MARKDOWN.sub, r"\\\g<0>"), LONGEST_FOR_DISCORD),
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
    }
