"""What people call their columns and lists, in the languages that they are likeliest to use."""

import re
import unicodedata


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_WORD = _names("""
    word words wordlist palabra palabras mot mots wort worter woerter palavra palavras woord
    woorden parola parole ord sana sanat kelime kelimeler slowo słowo слово слова λεξη λεξεις
""")
_WORD_ALIKE = _names("""
    answer answers solution solutions term terms lemma lemmas headword headwords keyword keywords
    vocabulary vocab spelling spellings guesses respuesta respuestas solucion termino vocabulario
    reponse reponses terme vocabulaire losung antwort begriff vokabel vokabeln wortliste wortschatz
    resposta respostas termo antwoord oplossing woordenlijst
""")
_CLUE = _names("""
    clue clues hint hints definition definitions meaning meanings description translation pista
    pistas definicion significado descripcion traduccion indice sens traduction hinweis tipp
    bedeutung erklarung beschreibung ubersetzung dica definicao descricao traducao aanwijzing
    betekenis definitie omschrijving vertaling
""")
_OTHER_COLUMN = _names("""
    frequency freq count counts occurrences rank id no nr num number index length letters score
    weight date day week level difficulty category topic theme type pos part note notes comment
    comments example sentence source language frecuencia fecha numero frequence nombre haufigkeit
    anzahl datum nummer frequencia data frequentie aantal
""")
_TOPIC = _names("""
    list lists lista liste lijst title header heading name names text entry entries item items
    value values token target targets guess wordle dictionary glossary unit lesson chapter grade
    animal animals fruit fruits vegetables food foods colour colours color colors countries cities
    planets sports nouns verbs adjectives english spanish french german portuguese dutch animales
    animaux tiere animais dieren semana semaine woche titulo titre titel nom naam nome
""")
_ANY = _WORD | _WORD_ALIKE | _CLUE | _OTHER_COLUMN | _TOPIC
_TOTAL = _names("total totals sum summe gesamt totaal totale somme suma soma")
_NUMBERED = re.compile(
    r"""((?:week|unit|lesson|list|group|set|stage|year|grade|term|day|page|semana|semaine|woche)
         [ ]\d{1,3}[a-z]?(?:[ ]of[ ]\d++)?) (?:[ ]?[-–—:.][ ]?|[ ]|$) (.*)""",
    re.VERBOSE | re.IGNORECASE,
)


def _parts(label: str) -> list[str]:
    """The words of a label such as "Réponse", "target_word" or "wordList", without accents."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{3})", " ", label[:200])
    letters = unicodedata.normalize("NFD", spaced.casefold())
    return re.findall(r"[^\W\d_]+", re.sub(r"[\u0300-\u036f]", "", letters))


def _is_label(label: str, names: frozenset[str]) -> bool:
    """As "clue", "short clue" and "clue for pupils" are, and the phrase "a clue" is not."""
    parts = _parts(label)
    if not 0 < len(parts) <= 4 or parts[0] in ("a", "an", "the"):
        return False
    return parts[0] in names or (len(parts) == 2 and parts[1] in names)


def says_word(label: str) -> bool:
    """Whether the label is plainly "word", in some language."""
    return names_words(label) and _is_label(label, _WORD)


def names_words(label: str) -> bool:
    """Whether a column with this label would hold the words, unlike "word count"."""
    return _is_label(label, _WORD | _WORD_ALIKE) and not names_other_column(label)


def names_clues(label: str) -> bool:
    return _is_label(label, _CLUE)


def names_other_column(label: str) -> bool:
    return label == "#" or _is_label(label, _CLUE | _OTHER_COLUMN)


def names_total(label: str) -> bool:
    return _is_label(label, _TOTAL)


def numbered_label(text: str) -> tuple[str, str] | None:
    """A label such as "Week 3" or "Page 1 of 2" that starts the text, and whatever follows it."""
    found = _NUMBERED.fullmatch(text)
    return (found[1], found[2]) if found else None


def sounds_like_title(text: str) -> bool:
    """Weak evidence: many of these are ordinary words too."""
    return not _ANY.isdisjoint(_parts(text))


def sounds_like_label(text: str) -> bool:
    return names_words(text) or names_other_column(text) or _ANY.issuperset(_parts(text) or [""])
