"""Evil boards, rules for guesses, easy steps and pencil marks, at the table."""

import pytest

from minesweeper.app.game.parameters import setup_of
from minesweeper.app.game.setup import board_setup
from minesweeper.app.input.intents import BOTH_BUTTONS, CLICK, RIGHT_CLICK
from minesweeper.app.play import pencil
from minesweeper.app.play.fatal_move import fatal_move
from minesweeper.app.play.live_counter import Clicks
from minesweeper.app.play.move_queue import MoveQueue
from minesweeper.app.play.next_board import NextBoard
from minesweeper.app.review.background import gist
from minesweeper.app.review.wording import remarks
from minesweeper.app.stats.findings import findings
from minesweeper.app.stats.statistics import has_played_kind
from minesweeper.engine.board import Board
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import FLAG
from minesweeper.engine.metrics import figures
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG
from minesweeper.engine.slices import finish
from minesweeper.formats import evf, links
from minesweeper.formats.replay import Replay
from tests.unit.app.fakes import Later, Page, at_once, entropy, run, solver

FIFTY = "*...*../......."  # after cell 2, cells 0 and 7 are a true 50/50
NEEDLESS = "*......./........"  # after cell 1, cell 8 is a guess, with others safe
INTENTS = {OPEN: CLICK, SET_FLAG: RIGHT_CLICK, CHORD: BOTH_BUTTONS}


def asked(usual="", **parameters):
    return setup_of(parameters, "2026-03-01", usual)


class Slow:
    """The real solver, a turn of the loop away."""

    def __getattr__(self, name):
        async def job(*arguments):
            await Later()
            return await getattr(solver(), name)(*arguments)

        return job


class Ruled(Page):
    def __init__(self, storage=None, **parameters):
        super().__init__(storage)
        scene, warn = self.loop.lifetime.inner(), self.warnings.append
        self.table.dealt.connect(lambda session: scene.end())
        self.move_queue = MoveQueue(self.table, self.settings, Slow(), scene, at_once, Later, warn)
        if parameters:
            self.table.deal(asked(**parameters))

    def make(self, kind, *cells, wait=True):
        for cell in cells:
            self.table.session.waiting.append((INTENTS.get(kind, kind), cell, False))
            self.move_queue.take_turns(self.table.session)
        while wait and self.loop.waiting:
            self.loop.turn()
        return self.table.session.game


@pytest.mark.parametrize(
    ("usual", "parameters", "category"),
    [
        ("", {"noguess": "evil"}, "evil/beginner"),
        ("pair", {"guesses": " Fair"}, "fair/beginner"),
        ("strict", {"level": "expert"}, "strict/expert"),
        ("strict", {"noguess": "1"}, "noguess/beginner"),
        ("strict", {"guesses": "luck"}, "classic/beginner"),
        ("strict", {"seed": "a"}, "classic/beginner"),
        ("fair", {"layout": "*."}, "classic/custom"),
        ("fair", {"daily": "1"}, "daily/intermediate"),
    ],
)
def test_an_address_comes_before_the_option(usual, parameters, category):
    assert asked(usual, **parameters).category == category


@pytest.mark.parametrize(
    ("parameters", "key"),
    [
        ({"guesses": "kind"}, "parameter"),
        ({"guesses": "fair", "noguess": "1"}, "conflict"),
        ({"guesses": "strict", "daily": "1"}, "conflict"),
    ],
)
def test_a_bad_rule_is_refused(parameters, key):
    with pytest.raises(InputError, match=key):
        asked(**parameters)


@pytest.mark.parametrize("luck", ["evil", "fair", "strict"])
def test_a_new_choice_has_its_own_times(luck):
    page = Page()
    page.settings["luck"] = luck
    assert not has_played_kind(page, luck)
    page.table.new_game()
    assert page.play().best and page.table.signing.due is None
    assert list(page.records.read()["tables"]) == [luck + "/beginner"]
    assert has_played_kind(page, luck)


@pytest.mark.parametrize("rule", ["fair", "strict"])
def test_a_forced_guess_is_safe_and_the_new_mines_are_saved_and_shared(rule):
    page = Ruled(layout=FIFTY, guesses=rule)
    game = page.make(OPEN, 2, 0)
    assert (game.status, game.board.is_mine[7]) == ("playing", 1)
    page.table.put_away()
    later = Ruled(page.storage)
    later.table.take_over(later.saves.all()[0]["id"])
    record = later.table.session.record()
    assert (record.rule, record.replay().cells) == (rule, game.cells)
    linked = links.read_fragment(links.replay_fragment(record)).record
    filed = finish(evf.read(evf.write(Replay(record)))).record
    for copy in (linked, filed):
        assert (copy.rule, copy.replay().cells) == (rule, game.cells)
    challenge = links.read_fragment(links.board_fragment(record.board, 2, None, record.terms))
    assert board_setup(challenge.board, challenge.terms).guesses == rule


@pytest.mark.parametrize(("rule", "status"), [("fair", "playing"), ("strict", "lost")])
def test_only_strict_punishes_a_needless_guess(rule, status):
    assert Ruled(layout=NEEDLESS, guesses=rule).make(OPEN, 1, 8).status == status
    page = Ruled(layout="../*./.*", guesses=rule)
    page.make(OPEN, 0)
    page.make(SET_FLAG, 2)
    assert page.make(CHORD, 0).status == status


@pytest.mark.parametrize(("rule", "said"), [("fair", ["review.luck"]), ("strict", [])])
def test_a_review_gives_no_odds_on_a_guess_that_was_sure_to_lose(rule, said):
    page = Ruled(layout=NEEDLESS, guesses=rule)
    page.make(OPEN, 1, 0)
    found = run(solver().review(page.table.session.record()))
    assert [key for key, _ in remarks(found, rule)] == said


@pytest.mark.parametrize("rule", ["fair", "strict"])
@pytest.mark.parametrize("layout", [FIFTY, "*../..."])
def test_a_forced_guess_is_safe_by_flag_and_chord_too(layout, rule):
    page = Ruled(layout=layout, guesses=rule)
    page.make(OPEN, 2)
    page.make(SET_FLAG, layout.index("/"))
    assert page.make(CHORD, 1).cells[0] == 1
    found = run(solver().review(page.table.session.record()))
    assert (found["counts"]["mistakes"], found["luck"]) == (0, 1)


def test_a_chord_on_several_doubtful_cells_under_fair_is_not_put_down_to_luck():
    page = Ruled(layout=".*/../*.", guesses="fair")
    page.make(OPEN, 0)
    page.make(SET_FLAG, 2)
    page.make(CHORD, 0)
    verdict = run(solver().verdict(fatal_move(page.table.session)))
    said = [key for key, _ in verdict["step"]["text"]]
    assert said[0] == "rule.chord"


@pytest.mark.parametrize("clicked", [0, 8, 15])
def test_a_strict_challenge_keeps_its_mines_wherever_the_first_click_lands(clicked):
    page, setup = Ruled(), asked(layout=NEEDLESS, guesses="strict")
    setup.start = 1
    page.table.deal(setup)
    assert page.make(OPEN, clicked).moves[0][1:] == (OPEN, 1)
    assert page.table.session.layout == NEEDLESS


def test_a_proved_move_is_made_at_once_and_others_keep_their_order_through_a_pause():
    page = Ruled(layout="*..../...../*..../.....", guesses="strict")
    page.make(OPEN, 4)
    assert page.make(OPEN, 5, wait=False).cells[5] == 2
    page.make(OPEN)
    page = Ruled(layout=FIFTY, guesses="fair")
    page.make(OPEN, 2)
    page.make(OPEN, 0, wait=False)
    game = page.make(SET_FLAG, 7, 4, wait=False)
    page.table.pause()
    assert len(page.make(OPEN).moves) == 1 and page.table.session.paused
    page.table.resume()
    page.make(OPEN)
    assert [move[1:] for move in game.moves[1:]] == [(OPEN, 0), (SET_FLAG, 7), (SET_FLAG, 4)]


@pytest.mark.parametrize("opened", [[2], []])
def test_a_reload_during_a_ruling_keeps_the_moves_that_wait(opened):
    page = Ruled(layout=FIFTY, guesses="fair")
    page.make(OPEN, *opened)
    page.make(OPEN, 0, wait=False)
    assert len(page.make(SET_FLAG, 6, 6, wait=False).moves) == len(opened)
    page.table.put_away()
    later = Ruled(page.storage)
    later.table.take_over(later.saves.all()[0]["id"])
    game = later.make(OPEN)
    assert game.status == "playing"
    assert [move[2] for move in game.moves] == [*opened, 0, 6, 6]
    assert game.can_open(6)  # each click was read in its turn, so the second took the flag away


@pytest.mark.parametrize(("board", "cell"), [({"level": "beginner"}, 0), ({"layout": FIFTY}, 99)])
def test_a_saved_move_that_cannot_have_waited_is_left_out_and_the_game_opens(board, cell):
    page = Ruled(guesses="fair", **board)
    page.table.move(SET_FLAG, 1)
    page.table.session.waiting.append((INTENTS[OPEN], cell, False))
    page.table.put_away()
    later = Ruled(page.storage)
    later.table.take_over(later.saves.all()[0]["id"])
    game = later.make(OPEN)
    assert (game.status, game.flagged(), later.table.session.waiting) == ("ready", [1], [])


def with_easy_steps():
    page = Ruled(layout="*..../...../*..../...../.....")
    page.settings["easy_steps"] = True
    assert page.make(OPEN, 4).status == "won"
    return page.table.session


def test_the_games_own_steps_are_not_the_players_clicks():
    session = with_easy_steps()
    record = session.record()
    linked = links.read_fragment(links.replay_fragment(record)).record
    assert len(record.moves) > Clicks(session).reading()[1] == 1
    for found in map(figures, (record, linked)):
        assert [found[name] for name in ("left", "right", "chord", "effective")] == [1, 0, 0, 1]
    assert finish(evf.read(evf.write(Replay(record)))).record.replay().status == "won"


@pytest.mark.parametrize(("easy", "said"), [(False, ["clicks"]), (True, [])])
def test_the_coach_holds_no_game_with_easy_steps_against_zini(easy, said):
    record = with_easy_steps().record()
    record.terms = record.terms if easy else []
    game = dict(figures(record), result="won", zini=2, kept=True, id="a")
    note = gist(record, run(solver().review(record)))
    assert [finding.name for finding in findings([(game, note)] * 5)] == said


def test_easy_steps_stop_where_thought_is_needed_and_unrank_the_game():
    page = Ruled(level="beginner")
    page.settings["easy_steps"] = True
    session = page.table.session
    session.game.board = board = Board(session.game.grid, [1, 18, 36, 37, 48, 51, 54, 66, 67, 73])
    page.table.move(SET_FLAG, 80)
    game = page.make(OPEN, 44)
    assert not session.ranked and "easy-steps" in session.record().terms
    assert len(game.moves) > 10 and not game.over
    assert all(board.is_mine[cell] for cell in game.flagged() if cell != 80)
    assert run(solver().hint(game, 0, []))["pattern"] == "counting"


def test_learning_that_no_easy_step_is_left_is_help_too():
    page = Ruled(level="beginner")
    page.settings["easy_steps"] = True
    session = page.table.session
    session.game.board = Board(session.game.grid, list(range(21, 31)))
    assert len(page.make(OPEN, 40).moves) == 1
    assert not session.ranked and session.terms == ["helped"]


def test_easy_steps_leave_a_daily_streak_alone():
    page = Ruled(daily="1")
    page.settings["easy_steps"] = True
    session = page.start()
    assert len(page.make(OPEN).moves) == 1 and session.ranked


def test_the_next_evil_board_is_made_ahead_and_given_once():
    class Counted:
        def __init__(self):
            self.seeds = []

        async def no_guess(self, size, start, seed, grade):
            self.seeds.append(seed)
            self.asked = size, start, grade
            return {"layout": ["*.."]}

    page, maker = Page(), Counted()
    next_board = NextBoard(maker, page.loop.lifetime, entropy)
    sessions = []
    for parameters in ({}, {"seed": "a"}, {"level": "expert"}):
        page.table.deal(asked(noguess="evil", **parameters))
        sessions.append(page.table.session)
    for session in (sessions[0], sessions[0], sessions[1]):
        next_board.prepare(session)
    taken = [next_board.take(session) for session in sessions[::-1] + sessions[:1]]
    assert [board and board.layout() for board in taken] == [None, None, ["*.."], None]
    assert maker.asked == ((9, 9, 10), sessions[0].safe_start, "evil")
    assert len(maker.seeds) == 1


def test_pencil_marks_keep_a_game_ranked_and_come_back_with_it():
    page = Page()
    session = page.start()
    first, second, third = session.game.board.mines[:3]
    for cell, mark in ((first, 0), (first, 1), (second, 0), (third, 0), (third, 0), (0, 1)):
        pencil.toggle(session, cell, mark)
    assert session.pencil == [[second], [first]]
    page.table.put_away()
    page.table.take_over(session.id)
    session = page.table.session
    assert session.ranked and session.pencil == [[second], [first]]
    session.game.cells[first] = FLAG
    pencil.tidy(session)
    assert session.pencil == [[second], []]
