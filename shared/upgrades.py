"""Brings what an earlier release stored up to date. The word worker sees to it, once for a site."""

from functools import partial

from shared.players import store as players
from shared.site import Site
from shared.storage import secret
from shared.storage.change import Change, retry_on_conflict
from shared.storage.keys import kept
from shared.tictactoe.store import board_games
from shared.tictactoe.store.board_games import BoardGame
from shared.wordle.store import word_games
from shared.wordle.store.word_games import WordGame


def list_unfinished_games(site: Site) -> None:
    """Release 1.0.0 did not list a player's games that expire, as downloads and deletions need."""
    # The mark is on the site's record, so that restoring an old backup takes it away again.
    record = secret.SiteRecord.load(site.redis, secret.KEY)
    if record is None or record.unfinished_games_listed:
        return
    cursor = None
    while cursor != 0:
        cursor, keys = site.redis.scan(cursor or 0, match=kept("*"), count=500)
        retry_on_conflict(partial(_list_games, site, keys))
    change = Change()
    change.save(secret.KEY, record.next(unfinished_games_listed=True))
    change.commit(site.redis)


def _list_games(site: Site, keys: list[str]) -> None:
    lives = site.redis.pipeline(transaction=False)
    for key in keys:
        lives.ttl(key)
    expiring = [key for key, life in zip(keys, lives.execute(), strict=True) if life > 0]
    words = [key for key in expiring if key.startswith(word_games.key(""))]
    boards = [key for key in expiring if key.startswith(board_games.key(""))]
    change = Change()
    for game in WordGame.load_many(site.redis, words):
        change.expect_version(word_games.key(game.id), game.version)
        players.note_unfinished(change, word_games.unfinished_key(game.player), game.id, True)
    for board in BoardGame.load_many(site.redis, boards):
        change.expect_version(board_games.key(board.id), board.version)
        for player_id in board.involved:
            players.note_unfinished(change, board_games.expiring_key(player_id), board.id, True)
    change.commit(site.redis)
