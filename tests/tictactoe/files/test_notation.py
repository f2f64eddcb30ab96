import pytest

from shared.core.errors import Invalid, Refusal, TooLarge
from shared.tictactoe.notation import reading
from shared.tictactoe.notation.judging import judge
from shared.tictactoe.notation.transcript import Result, Rules
from shared.tictactoe.rules import Shape, Side
from shared.tictactoe.variants import EXACT, GRAVITY, MISERE

# Each of these is h8 i9 j10 b3.
CELLS = (112, 128, 144, 31)
MOVES = "h8 i9\nj10 b3\n"
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,10\n9,9,0\n10,10,5\n2,3,0\nZoë\nwren.zip\n-1\n"
SGF = "(;FF[4]GM[4]SZ[15]\nPB[Zoë]PW[wren.zip]\n;B[hh];W[ii]\n;B[jj];W[bc])\n"
NAMES = {Side.X: "Zoë", Side.O: "wren.zip"}
# X makes six in row 1, and O then makes five in row 3.
PAST_A_SIX = "a1 a3 b1 b3 c1 c3 e1 d3 f1 h9 d1 e3"


def only(content):
    [game] = reading.read(content)
    return game


def judged(content, **chosen):
    return judge(only(content), Rules(**chosen))


@pytest.mark.parametrize("text", [MOVES, PSQ, SGF], ids=["moves", "psq", "sgf"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding, newline):
    content = text.replace("\n", newline).encode(encoding)
    assert judged(content).board.moves == CELLS
    assert only(content).names == ({} if text == MOVES else NAMES)


@pytest.mark.parametrize(
    "text",
    [
        "h8i9j10b3",
        "H8, I9, J10, B3.",
        "1. h8 i9 2. j10 b3 *",
        "1) h8\n2) i9\n3) j10\n4) b3",
        "1.h8 1...i9 2.j10 {a standard blunder} b3 # the ultimate reply",
        "\ufeffh8-i9\u00a0→ j10;\tb3",
        "h8! i9? j10!! b3?!",
        '[Black "a1"]\n[Result "0-1"]\n[GameType "61,15"]\n\n1. h8 i9 2. j10 white 3. -- b3 0-1',
        "1. h8 2. i9 3. j10 4. swap 5. b3",
        PSQ.upper(),
        "Round 2\n" + PSQ.replace(",", ", "),
        "Piskvorky 15x15\n8,8\n9,9\n10,10\n2,3\n15",
        PSQ + "2,Freestyle15_1\n",
        SGF.lower(),
        SGF.upper(),
        "(;GaMe[4]SiZe[15];Black[hh];White[ii];Black[jj];White[bc])",
        r"(;GM[4]C[a \] and ;B[aa\] (or \\];B[hh]C[)];W[ii];B[jj];W[bc])",
        "(;GM[4]C[\nPiskvorky 3x3];B[hh](;W[ii](;B[jj];W[bc])(;B[aa]))(;W[aa]))",
        "(;GM[4]AB[hh][jj]AW[ii];W[bc];B[];W[tt])",
    ],
)
def test_moves_are_read_as_people_and_programs_write_them(text):
    board = judged(text).board
    assert (board.shape, board.moves) == (Shape(15, 15, 5), CELLS)


@pytest.mark.parametrize(
    ("text", "chosen", "shape", "assumed"),
    [
        ("h8", {}, Shape(15, 15, 5), "rows columns in_a_row variant"),
        ("h8 p1", {}, Shape(20, 20, 5), "rows columns in_a_row variant"),
        (PAST_A_SIX, {}, Shape(15, 15, 5, EXACT), "rows columns in_a_row variant"),
        ("b2", {"variant": MISERE}, Shape(3, 3, 3, MISERE), "rows columns in_a_row"),
        ("(;SZ[3];B[bb])", {}, Shape(3, 3, 3), "in_a_row variant"),
        ("(;SZ[7:6];B[df])", {"variant": GRAVITY}, Shape(6, 7, 4, GRAVITY), "in_a_row"),
        ("(;SZ[20];B[tt])", {"in_a_row": 6}, Shape(20, 20, 6), "variant"),
        ("(;SZ[15]RU[1];B[hh])", {}, Shape(15, 15, 5, EXACT), ""),
        (PSQ + "1,Standard2", {}, Shape(15, 15, 5, EXACT), ""),
        (PSQ + "1,Standard2", {"rows": 12}, Shape(12, 15, 5, EXACT), ""),
    ],
)
def test_what_is_not_said_is_assumed_and_named(text, chosen, shape, assumed):
    found = judged(text, **chosen)
    assert (found.board.shape, found.assumed) == (shape, tuple(assumed.split()))
    assert len(found.board.moves) == len(only(text).points)


def test_with_gravity_the_first_move_tells_which_row_is_the_bottom():
    from_below, from_above = (judged(text, variant=GRAVITY) for text in ("d1 d2", "d6 d5"))
    assert from_below.board.moves == from_above.board.moves == (38, 31)


def test_whoever_moves_first_is_x():
    game = only("(;GM[4]PB[Bea]PW[Will]RE[W+Resign];W[hh];B[ii])")
    assert (game.names, game.result) == ({Side.X: "Will", Side.O: "Bea"}, Result(Side.X, True))
    assert only(PSQ.replace("11, 0", "11, 1")).names == {Side.O: "Zoë", Side.X: "wren.zip"}


def test_an_sgf_is_read_in_the_encoding_that_it_names():
    assert only("(;CA[gb2312]PB[中村];B[hh])".encode("gb2312")).names == {Side.X: "中村"}


@pytest.mark.parametrize("text", [PSQ, SGF, SGF.replace("FF[4]", "CA[nonsense]")])
def test_a_name_in_an_unknown_encoding_does_not_stop_a_game(text):
    assert judged(text.replace("Zoë", "Šťastný").encode("cp1250")).board.moves == CELLS


def test_a_resignation_may_be_written_as_a_move():
    assert judged(SGF.replace(")", ";B[resign])")).result == Result(Side.O, True)


def test_a_score_counts_only_where_no_sides_were_chosen():
    assert only("h8 i9 j10 b3 1-0").result == Result(Side.X)
    assert only("h8 i9 j10 black b3 1-0").result is None


def test_a_name_that_is_too_long_or_cannot_be_shown_does_not_stop_a_game():
    assert only(f"(;PB[{'a' * 99}]PW[\u202eb];B[hh])").names == {Side.X: "a" * 39 + "…"}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (PAST_A_SIX, "only an exact line wins"),
        ("(;B[hh](;W[ii])(;W[aa]))", "main line"),
        ("(;AB[aa:ab]AW[ca:cb])", "sets up"),
        ("Piskvorky 15x15\n8,8,0\nnine\n-1", "Line 3 is not a move"),
        ("(;RU[Renju];B[hh])", "marked as Renju"),
        ("(;SZ[3]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca])", "differs from the board’s"),
    ],
)
def test_what_was_decided_in_reading_is_said(text, note):
    [said] = judged(text).notes
    assert note in said


@pytest.mark.parametrize(
    "text", [PSQ * 2, SGF + "\nand\n" + SGF, "1. h8 i9 2. j10 b3\n" * 2, "h8i9j10b3 1-0\n" * 2]
)
def test_several_games_are_kept_apart(text):
    assert [judge(game, Rules()).board.moves for game in reading.read(text)] == [CELLS, CELLS]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (" \n", "There are no moves"),
        (b"", "There are no moves"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", "not text"),
        ("h8 i9\nj10 oops", "Line 2: “oops” is not a move"),
        ("h8 9 j10", "The number 9 is out of place before move 2"),
        ("1. h8 i9 4. j10", "The number 4 is out of place before move 3"),
        ("h8 i9\nh8", "Line 2: Move 3, h8, is not legal. That cell is taken."),
        ("h8 u1", "Move 2, u1, is not legal. It is off the 20×20 board."),
        ("h8 a0", "Move 2, a0, is not legal. It is off"),
        (PAST_A_SIX + " o1", "Move 13, o1, is not legal. The game ended at move 12."),
        (PAST_A_SIX + "\n# Freestyle", "Move 12, e3, is not legal. The game ended at move 11."),
        ("a1" * 401, "at most 400 moves"),
        (PSQ.replace("9,9,0", "nine"), "Line 3: “nine” is not a move"),
        (PSQ.replace("2,3,0", "2,?,0"), "Line 5: “2,?,0” is not a move"),
        (PSQ.replace("2,3,0", "two"), "Line 5: “two” is not a move"),
        (PSQ[: PSQ.index("3,0\n")], "Line 5: “2,” is not a move"),
        (PSQ.replace("9,9,0", "16,9,0"), "Line 3: Move 2, p9, is not legal. It is off the 15×15"),
        (PSQ.replace("15x15", "15"), "Line 1: The board’s size"),
        (PSQ.replace("15x15", "30x30"), "Line 1: A board has 3 to 20 rows"),
        ("(;GM[4]\nSZ[25];B[hh])", "Line 2: A board has 3 to 20 rows"),
        (SGF.replace(")", ""), "Line 4: The file is cut short"),
        (SGF.replace("W[bc]", "W[bc"), "Line 4: The file is damaged at “W[bc)”"),
        (SGF.replace("[ii]", "[ii])"), "Line 3: The file is damaged at “)”"),
        (SGF.replace("[jj]", "[j]"), "Line 4: “[j]” is not a move"),
        (SGF.replace("GM[4]", "GM[1]"), "Line 1: This is another game"),
        (SGF.replace("[ii]", "[]"), "Line 3: Move 2 is a pass"),
        (SGF.replace("W[ii]", "B[ii]"), "Line 3: Move 2 is made by the side that has just moved"),
        (SGF.replace("B[jj]", "AB[jj]"), "Line 4: Marks are added or removed"),
        ("(;AB[aa:ac];W[hh])", "3 black and 0 white"),
    ],
)
def test_a_damaged_or_illegal_game_is_refused_with_its_fault(content, fault):
    with pytest.raises(Invalid) as refused:
        judged(content)
    assert fault in refused.value.detail


@pytest.mark.parametrize("text", [MOVES, PSQ, SGF], ids=["moves", "psq", "sgf"])
def test_a_file_that_is_cut_short_anywhere_is_read_or_refused(text):
    for end in range(len(text)):
        try:
            moves = judged(text[:end]).board.moves
        except Refusal:
            continue
        assert moves[:-1] == CELLS[: max(0, len(moves) - 1)]


def test_variations_may_lie_any_number_deep():
    assert judged("(;B[hh]" + "(;" * 5000 + ")" * 5001).board.moves == (112,)


def test_a_file_has_a_largest_size():
    assert judged("h8".ljust(reading.LARGEST)).board.moves == (112,)
    with pytest.raises(TooLarge):
        reading.read(b" " * (reading.LARGEST + 1))


def test_a_file_holds_only_so_many_games():
    assert len(reading.read("(;)" * reading.MOST_GAMES)) == reading.MOST_GAMES
    with pytest.raises(TooLarge):
        reading.read("(;)" * (reading.MOST_GAMES + 1))
