"""A word of a set. Any letters are marked, and every guess is written on the pupil's sheet."""

from shared.classroom import homework, results
from shared.classroom.store import sets, sheets
from shared.classroom.store.sets import WordSet
from shared.classroom.store.sheets import Cell
from shared.core.errors import Conflict
from shared.core.ids import new_id
from shared.core.messages import t
from shared.groups import keyboards
from shared.groups.access import as_member, is_before_card
from shared.groups.mode import resume
from shared.groups.store import members
from shared.groups.word_source import OWN
from shared.players.store import Player
from shared.site import Site
from shared.storage.change import Change
from shared.wordle.modes import Mode, NewGame, Resumed
from shared.wordle.rules import USUAL_ATTEMPTS, Status
from shared.wordle.store import word_games
from shared.wordle.store.word_games import InSet, WordGame
from shared.words import written
from shared.words.language import language
from shared.words.wordlist import WordList


class SetMode(Mode):
    def begin(
        self, site: Site, change: Change, player: Player, options: NewGame
    ) -> WordGame | Resumed:
        word_set, pupil = homework.find_as_member(site, player.id, options.set or "")
        if word_set.kind != "homework":
            raise homework.UnknownSet
        sheet = sheets.load(site.redis, word_set, pupil.member.id)
        in_play = sheet[-1] if sheet and _is_in_play(sheet[-1]) else None
        done = len(sheet) - bool(in_play)
        if options.again:
            if options.again > done:
                raise Conflict("not_played", t("You can practise a word once you have played it."))
            return _deal(site, player, word_set, options.again, again=True)
        game = word_games.load(site.redis, in_play["game"]) if in_play else None
        if game and not is_before_card(pupil.member, player.id, game):
            return resume(site, pupil.member, player, game)
        if done == word_set.count:
            raise Conflict("set_finished", t("You have played every word of this set."))
        # A card cannot open a game from before it, and the device that can may be lost. So the word
        # is dealt afresh, with the tries that are left.
        earlier = in_play["tried"] if in_play else []
        game = _deal(site, player, word_set, done + 1, again=False)
        game = game.replace(attempts=USUAL_ATTEMPTS - len(earlier))
        members.unchanged(change, pupil.member)
        words = sets.words(site.redis, word_set)
        begun = [*sheet[:done], results.cell(game, earlier)]
        sheets.save(change, word_set, words, pupil.member.id, sheet, begun)
        sets.unchanged(change, word_set)
        return game

    def alphabet(self, site: Site, game: WordGame) -> WordList:
        return keyboards.for_word(game.answer, language(game.language))

    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        if game.version == 1 or game.set is None or game.set.again:
            return
        # A game outlives its set, and can then be finished in peace.
        if (word_set := sets.load(site.redis, game.set.id)) is None:
            return
        member = as_member(site, game.player, word_set.group).member
        sheet = sheets.load(site.redis, word_set, member.id)
        if sheet and sheet[-1] and sheet[-1]["game"] == game.id:
            earlier = sheet[-1]["tried"][: USUAL_ATTEMPTS - game.attempts]
            words = sets.words(site.redis, word_set)
            marked = [*sheet[:-1], results.cell(game, earlier)]
            sheets.save(change, word_set, words, member.id, sheet, marked)


def _is_in_play(cell: Cell | None) -> bool:
    return cell is not None and cell["result"] == Status.PLAYING


def _deal(site: Site, player: Player, word_set: WordSet, number: int, again: bool) -> WordGame:
    words = sets.words(site.redis, word_set)
    if not words:
        raise homework.UnknownSet
    word, usual = words[number - 1], language(word_set.language)
    answer = usual.spell(written.letters(word.written))
    return WordGame(
        id=new_id(),
        player=player.id,
        mode="set",
        list=OWN,
        language=keyboards.language_for(answer, usual).code,
        answer=answer,
        written=word.written,
        clue=word.clue,
        any_letters=True,
        started=site.timestamp(),
        group=word_set.group,
        set=InSet(
            id=word_set.id,
            number=number,
            total=word_set.count,
            again=again,
            read_aloud=word_set.read_aloud,
        ),
    )
