"""The sentences of the standings, in a form that the word worker can use without the catalogs."""

from collections.abc import Mapping
from datetime import date
from typing import Self

import regex
from babel import Locale, dates

from shared.core.messages import Message, Say, fill, t
from shared.storage.records import Part

# None depends on a number, so one pattern for each will do in any language.
DAY = t("{group}: results for {date}")
# Translators: {date} is the Monday on which the week begins.
WEEK = t("{group}: points for the week of {date}")
MONTH = t("{group}: points for {month}")
ALL_TIME = t("{group}: points of all time")
WINNER = t("{name} has won the week.")
TIE = t("The week has ended in a tie.")
TOTALS = t("Games played: {played}. Words found: {won}.")
NOBODY = t("No results yet.")
TEST = t("This is a test. Parlour will post the results of {group} here each morning.")
SENTENCES = (DAY, WEEK, MONTH, ALL_TIME, WINNER, TIE, TOTALS, NOBODY, TEST)

# In code points. A name that is heaped with accents must not fill a message by itself.
LONGEST_NAME = 120
# Where a chat would begin to read a mention or a link.
_LIVE = regex.compile(r"(?<=@)|(?<=\w\.)(?=\w\w)|(?<=:)(?=//)|(?<=\])(?=\()")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
ZERO_WIDTH_SPACE = "\u200b"


class Wording(Part):
    locale: str
    # Each sentence's translation, by its English, with the placeholders still in it.
    patterns: Mapping[str, str]

    @classmethod
    def of(cls, locale: Locale, say: Say) -> Self:
        return cls(locale=str(locale), patterns={each.source: say(each) for each in SENTENCES})

    def say(self, sentence: Message, **values: str) -> str:
        return "".join(fill(self.patterns.get(sentence.source, sentence.source), values))

    def day(self, day: date, style: str) -> str:
        return dates.format_date(day, style, self.locale)

    def month(self, day: date) -> str:
        return dates.format_skeleton("yMMMM", day, locale=self.locale)

    def name(self, name: str) -> str:
        """It looks the same, but pings nobody, links nowhere and leaves its line in order."""
        short = name if len(name) <= LONGEST_NAME else name[:LONGEST_NAME] + "…"
        inert = _LIVE.sub(ZERO_WIDTH_SPACE, short)
        is_mixed = _RIGHT_TO_LEFT.search(name) or Locale.parse(self.locale).text_direction == "rtl"
        return f"\u2068{inert}\u2069" if is_mixed else inert
