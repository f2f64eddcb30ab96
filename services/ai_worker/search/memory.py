"""The transposition table: what an earlier visit to a position found out."""

from services.ai_worker.search.compiling import Record, inner
from services.ai_worker.search.state import FINDINGS, NO_CELL, PROVEN, WIN


@inner
def rebase(score: int, plies: int) -> int:
    """A score as seen from `plies` further on, where a win or a loss is that much nearer."""
    if PROVEN < abs(score) < WIN:
        return score + plies if score > 0 else score - plies
    return score


@inner
def remember(
    search: Record, key: int, ply: int, depth: int, lower: int, upper: int, cell: int
) -> None:
    finding = search.findings[key & FINDINGS - 1]
    if cell != NO_CELL or finding.key != key:
        finding.cell = cell
    finding.key, finding.depth = key, depth
    finding.lower, finding.upper = rebase(lower, ply), rebase(upper, ply)


@inner
def recall(search: Record, key: int, ply: int) -> tuple[int, int, int, int]:
    """The depth searched, the bounds on the score, and the best cell. Unknown is depth 0."""
    finding = search.findings[key & FINDINGS - 1]
    if finding.key != key:
        return 0, -WIN, WIN, NO_CELL
    return finding.depth, rebase(finding.lower, -ply), rebase(finding.upper, -ply), finding.cell
