import pytest

from minesweeper.app.game.setup import board_setup
from minesweeper.app.play.race import words
from minesweeper.app.play.race.course import (
    fit_name,
    making_course,
    making_run,
    reading_course,
    rematch_setup,
    setting_up_against,
    setup_of,
)
from minesweeper.app.play.race.drawing import staircase, twin_cell
from minesweeper.app.play.race.memory import Memory
from minesweeper.app.play.race.result import ANSWERER, CHALLENGER, Race
from minesweeper.app.runtime.i18n import Words
from minesweeper.app.stats.played import has_played
from minesweeper.app.storage import met_boards
from minesweeper.engine.board import board_from_layout
from minesweeper.engine.moves import OPEN
from minesweeper.engine.record import Record
from minesweeper.engine.slices import finish
from minesweeper.formats.links import Challenge, board_fragment, read_fragment
from minesweeper.formats.replay import Replay
from tests.unit.app.fakes import Page, run
from tests.unit.plain_style import plain_style
from tools.site.templates import languages
from tools.site.templates import words as table_of

# *1...   Cell 4 opens 16 of the 18 safe cells, which leaves 5 and 15.
# 22...
# *1...
# 11...
BOARD = board_from_layout(["*....", ".....", "*....", "....."])
COURSE = Challenge(BOARD, 4, None)
MINE = 0


def record_of(*moves, terms=()):
    return Record(BOARD, [(0, OPEN, 4)] + [(ms, OPEN, cell) for ms, cell in moves], 4, list(terms))


def run_of(*moves, name="", terms=(), knew=False):
    made = finish(making_run(record_of(*moves, terms=terms), knew))
    made.name = name
    return made


def said(sentences, language="en"):
    speaker = Words(plain_style)
    speaker.table = table_of(language, "language", "game", "race")
    return speaker.paragraph(sentences)


def told(race):
    return said(words.headline(race) + words.account(race) + [words.turning_point(race)])


def against_ann(*moves, you=ANSWERER, **more):
    ann = run_of((1000, 5), (3009, 15), name="Ann")
    return Race(COURSE, [ann, run_of(*moves, name="Ben", **more)], you)


@pytest.mark.parametrize(
    ("moves", "result", "text"),
    [
        (
            [(1500, 5), (2501, 15)],
            "won",
            "You won by 0.50 s! You took 2.50 s. Ann took 3.00 s. "
            "You took the lead for good at 2.50 s.",
        ),
        (
            [(500, 5), (3010, 15)],
            "lost",
            "Ann won by 0.01 s. You took 3.01 s. Ann took 3.00 s. "
            "Ann took the lead for good at 3.00 s.",
        ),
        (
            [(4000, 5), (5000, 15)],
            "lost",
            "Ann won by 2.00 s. You took 5.00 s. Ann took 3.00 s. "
            "Ann took the lead for good at 1.00 s.",
        ),
        (
            [(500, 5), (3000, 15)],
            "tie",
            "It is a tie! You took 3.00 s. Ann took 3.00 s. The two games ended level.",
        ),
        (
            [(1200, MINE)],
            "lost",
            "Ann won. You hit a mine at 1.20 s, with 89% cleared. Ann had cleared 94% by then. "
            "Ann took 3.00 s. The mine at 1.20 s settled it.",
        ),
        (
            [(4000, MINE)],
            "lost",
            "Ann won. You hit a mine at 4.00 s, with 89% cleared. Ann took 3.00 s. "
            "Ann took the lead for good at 1.00 s.",
        ),
    ],
)
def test_the_end_says_who_won_by_how_much_and_where(moves, result, text):
    race = against_ann(*moves)
    assert (race.result, told(race)) == (result, text)


@pytest.mark.parametrize(
    ("you", "result", "headline"),
    [
        (ANSWERER, "won", "You won by 1.00 s!"),
        (CHALLENGER, "lost", "Ben won by 1.00 s."),
        (None, "lost", "Ben won by 1.00 s."),
    ],
)
def test_a_reply_says_you_only_to_one_who_raced(you, result, headline):
    race = against_ann((500, 5), (2000, 15), you=you)
    assert (race.result, said(words.headline(race))) == (result, headline)
    assert ("You" in told(race)) == (you is not None)


@pytest.mark.parametrize(
    ("aid", "why"),
    [
        ({"terms": ["helped"]}, "had help."),
        ({"terms": ["easy-steps"]}, "had help."),
        ({"knew": True}, "had seen the board before."),
    ],
)
def test_practice_has_no_winner_on_either_side(aid, why):
    for you, who, was in ((ANSWERER, "You", "were"), (CHALLENGER, "Ben", "was")):
        race = against_ann((500, 5), (2000, 15), you=you, **aid)
        assert race.result == "practice"
        assert told(race).startswith(f"That was practice. {who} {was} 1.00 s faster. {who} {why}")


def test_a_senders_help_is_said_before_and_after():
    course = Challenge(BOARD, 4, None)
    course.runs = [run_of((100, 5), (200, 15), terms=["helped"])]
    assert "Your rival had help." in said(words.invitation(course, False))
    race = Race(course, course.runs + [run_of((500, 5), (900, 15))], ANSWERER)
    assert race.result == "lost"
    assert "Your rival had help." in told(race)


@pytest.mark.parametrize(
    ("moves", "result"),
    [([(50, MINE)], "lost"), ([(50, 5), (60, MINE)], "tie"), ([(9000, 5), (9900, 15)], "won")],
)
def test_against_a_lost_game_whoever_gets_further_wins(moves, result):
    setup = finish(setting_up_against(Replay(record_of((300, 5), (400, MINE))), "Ann"))
    course = finish(reading_course(setup))
    assert (setup.is_race, setup.beat_ms, setup.start) == (True, None, 4)
    assert "Ann cleared 94% of this board." in said(words.invitation(course, False))
    assert Race(course, course.runs + [run_of(*moves)], ANSWERER).result == result


@pytest.mark.parametrize("language", languages())
def test_every_ending_has_words_for_every_reader(language):
    ends = [[(100, 5), (200, 15)], [(100, 5), (300, 15)], [(50, MINE)], [(150, 5)], [(900, MINE)]]
    runs = [run_of(*moves) for moves in ends]
    runs += [run_of(*ends[0], knew=True), run_of(*ends[1], terms=["helped"])]
    for race in [Race(COURSE, [a, b], you) for a in runs for b in runs for you in (0, 1, None)]:
        sentences = words.headline(race) + words.account(race) + [words.turning_point(race)]
        assert "{" not in said(sentences + [words.about(race, 0, "no_moves")], language)


def test_a_link_of_an_earlier_release_is_a_race_against_its_time():
    setup = setup_of(read_fragment(board_fragment(BOARD, 4, 1255)))
    course = finish(reading_course(setup))
    race = Race(course, course.runs + [run_of((500, 5), (2000, 15))], ANSWERER)
    assert said(words.headline(race)) == "Your rival won by 0.75 s."
    assert not race.is_charted
    assert not setup_of(read_fragment(board_fragment(BOARD, 4, None))).is_race


def test_a_line_of_the_chart_stops_where_its_game_did():
    assert staircase(run_of((500, 5), (1000, MINE)), 2000, 18) == "M0 100H0V11H250V6H500"


@pytest.mark.parametrize(("window", "cell"), [((1280, 720), 15), ((390, 700), 10), ((320, 568), 8)])
def test_two_expert_boards_stay_legible_and_within_the_width(window, cell):
    assert twin_cell(window, 16, 30) == cell


def test_a_rematch_has_fresh_mines_of_the_same_kind():
    setup = rematch_setup(finish(making_course(record_of(terms=["strict", "helped"]))))
    assert (setup.rows, setup.cols, setup.mines, setup.guesses) == (4, 5, 2, "strict")
    assert (setup.layout, setup.start, setup.is_race) == ("", None, False)


def test_a_name_is_cut_between_characters_as_a_reader_counts_them():
    family = "👨‍👩‍👧‍👦"
    assert fit_name(["e\u0301"] * 21) == "e\u0301" * 20
    assert fit_name([family] * 20) == family * 6


class Racer(Page):
    def __init__(self, *stores):
        super().__init__(*stores)
        self.memory = Memory(self.store)
        self.table.dealt.connect(self.memory.on_deal)
        self.table.moved.connect(lambda session, *move: self.memory.on_play(session))
        self.table.ended.connect(lambda ending: self.memory.on_ending(ending.session))


def a_race():
    return finish(setting_up_against(Replay(record_of((300, 5), (400, 15))), "Ann"))


def test_a_race_survives_a_reload_and_is_practice_only_the_second_time():
    page = Racer()
    page.table.deal(a_race())
    page.table.move(OPEN, 4)
    page.table.put_away()
    page = Racer(page.storage)
    finish(page.table.opening(a_race()))
    page.table.resume()
    session = page.end().session
    assert (session.game.moves[0][2], session.setup.race) == (4, a_race().race)
    page.memory.note_seen(BOARD)  # its review
    assert not page.memory.knew(session)
    page.table.deal(a_race())
    assert page.memory.knew(page.table.session)


def test_clearing_the_board_is_not_announced_as_winning_the_race():
    page = Racer()
    page.table.deal(a_race())
    page.table.move(OPEN, 4)
    assert said(page.end(ms=5000).message()).startswith("The race is over. Cleared in 5.00")


def test_a_random_board_is_noted_only_when_it_is_played_again():
    page = Racer()
    assert not page.memory.knew(page.play(won=False).session)
    assert "minesweeper-met" not in page.storage
    page.table.retry()
    assert Racer(page.storage).memory.knew(page.table.session)


def test_a_board_in_the_history_has_been_played():
    page = Page()
    board = page.play().session.game.board
    mirrored = board_from_layout(board.layout()[::-1])
    assert run(has_played(page.settle().archive, board))
    assert not run(has_played(page.archive, mirrored))


def test_met_boards_travel_in_a_backup():
    here, there = Racer(), Racer()
    here.play(board_setup(BOARD))
    here.memory.boards.keep_name("Ann")
    for _ in range(2):
        there.restore(here.export())
        assert there.storage["minesweeper-met"] == here.storage["minesweeper-met"]


def test_the_board_that_was_met_longest_ago_is_forgotten_first(monkeypatch):
    monkeypatch.setattr(met_boards, "MOST", 2)
    boards = Racer().memory.boards
    for layout in "abac":
        boards.note(layout)
    assert [boards.has(layout) for layout in "abc"] == [True, False, True]
