"""Drills and the weakest pattern, and how all that is learnt is kept."""

import json
from datetime import datetime, timedelta, timezone

import pytest

from minesweeper.app.editor.positions import game_of
from minesweeper.app.learn.drills import DAY_MS, KEPT, position_of
from minesweeper.engine.errors import InputError
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG
from tests.unit.app.fakes import run
from tests.unit.app.learn.support import Learner, answer, begun, press, said

NEEDLESS = "*......./........", [(OPEN, 1), (OPEN, 0)]


def with_a_drill():
    learner = Learner()
    learner.study("game", *NEEDLESS)
    return learner


def views_due(learner):
    return [position_of(drill)["view"] for _, drill in learner.pupil.drills.due()]


def test_a_mistake_becomes_a_drill_that_is_due_at_once():
    assert views_due(with_a_drill()) == [["?1??????", "????????"]]


def test_a_game_without_a_mistake_gives_none():
    learner = Learner()
    learner.study("game", "*...*../.......", [(OPEN, 2), (OPEN, 0)])  # a true 50/50
    assert views_due(learner) == []
    with pytest.raises(InputError, match="none_due"):
        begun(learner.school.drills())


def test_a_game_gives_three_at_most_with_the_losing_one_among_them():
    learner = Learner()
    layout = "*..*..*..*..*..*./...*..*..*..*..*./................."
    learner.study("game", layout, [(OPEN, cell) for cell in (34, 7, 10, 13, 4, 15)])
    opened = [len("".join(view).replace("?", "")) for view in views_due(learner)]
    assert len(opened) == 3 and max(opened) == 6 + 4


def test_a_wrong_flag_and_the_chord_on_it_are_one_drill_without_that_flag():
    learner = Learner()
    learner.study("game", "*..*./...../.....", [(OPEN, 12), (SET_FLAG, 2), (CHORD, 6)])
    assert len(views_due(learner)) == 1
    assert begun(learner.school.drills()).page().game.flagged() == []


def test_it_comes_back_after_1_3_7_and_21_days_and_then_retires():
    learner = with_a_drill()
    for days in (1, 3, 7, 21, None):
        drills = begun(learner.school.drills())
        assert said(answer(drills))[-1] == ("task.comes_back" if days else "task.retired")
        assert press(drills, "next-puzzle").result == "done"
        learner.time += (days or 1000) * DAY_MS - learner.time % DAY_MS - 1
        assert views_due(learner) == []
        learner.time += 1
    learner.study("game", *NEEDLESS)
    assert learner.pupil.drills.waits() == []


@pytest.mark.parametrize("hours", [-8, 0, 8])
@pytest.mark.parametrize(("clock", "shift"), [("21:30", 0), ("23:59", 1), ("00:01", -1)])
def test_it_is_due_from_the_start_of_the_local_day_even_if_the_clocks_change(hours, clock, shift):
    learner = with_a_drill()

    def waits_at(time, offset):
        learner.zone = timezone(timedelta(hours=offset))
        moment = datetime.fromisoformat("2026-03-" + time).replace(tzinfo=learner.zone)
        learner.time = 1000 * int(moment.timestamp())
        return learner.pupil.drills.waits()

    assert waits_at("07 " + clock, hours) == [0]
    answer(begun(learner.school.drills()))
    assert waits_at("07 23:59:59", hours + shift) == [1]
    assert waits_at("08 00:00", hours + shift) == [0]
    assert len(views_due(learner)) == 1


def test_a_wrong_answer_starts_it_again():
    learner = with_a_drill()
    for right in (True, True, False, True):
        learner.time += 3 * DAY_MS
        answer(begun(learner.school.drills()), right)
        assert right or learner.pupil.drills.waits() == [0]
    assert learner.pupil.drills.waits() == [1]


def test_one_drill_answered_in_two_tabs_moves_on_once():
    one = with_a_drill()
    for drills in [begun(tab.school.drills()) for tab in (one, Learner(one.storage))]:
        answer(drills)
    assert one.pupil.drills.waits() == [1]


def test_a_damaged_drill_is_passed_over():
    learner = with_a_drill()
    value = json.loads(learner.storage["minesweeper-drills"])
    value["drills"]["bad"] = [0, 0, 0, 0, 1, 0, OPEN, "9x/?"]
    learner.storage["minesweeper-drills"] = json.dumps(value)
    assert begun(learner.school.drills()).page().game.view() == ["?1??????", "????????"]
    assert len(views_due(learner)) == 1


def test_a_full_list_says_so_and_gives_up_the_oldest_that_were_never_answered():
    learner, view = Learner(), ["?" * 15] * 15
    drills = learner.pupil.drills
    for batch in ([1], range(2, 7), range(7, KEPT + 6)):
        assert not drills.is_full()
        learner.time += 1
        drills.add([(game_of(view, [], mines), OPEN, 0) for mines in batch])
        if batch == [1]:
            drills.answer(drills.due()[0][0], right=False, helped=False)
    kept = sorted(position_of(drill)["mines"] for _, drill in drills.due())
    assert (kept, drills.is_full()) == ([1, *range(7, KEPT + 6)], True)


@pytest.mark.parametrize(
    ("games", "weakest"),
    [
        ([{"1-2": [19, 9], "single": [500, 0]}, {}, {}], None),
        ([{"single": [500, 30]}], None),
        ([{"1-2": [19, 9]}, {"1-2": [1, 0]}, {}], ("1-2", 20, 9)),
        ([{"single": [500, 30], "pair": [20, 2], "deep": [3, 3]}, {}, {}], ("pair", 20, 2)),
    ],
)
def test_the_weakest_pattern_needs_evidence_and_goes_by_rate(games, weakest):
    learner = Learner()
    value = {"version": 1, "games": {str(n): [n, game] for n, game in enumerate(games)}}
    learner.storage["minesweeper-patterns"] = json.dumps(value)
    assert learner.pupil.mistakes.weakest() == weakest


def test_twenty_games_with_the_same_slip_show_the_weak_pattern():
    learner = Learner()
    for game in range(20):
        assert learner.pupil.mistakes.weakest() is None
        learner.study(str(game), *NEEDLESS)
    assert learner.pupil.mistakes.weakest() == ("counting", 20, 20)


def test_a_backup_carries_it_all_and_importing_twice_changes_nothing():
    there, here = with_a_drill(), Learner()
    there.pupil.progress.finish("1-2")
    there.pupil.progress.score(True, False)
    here.pupil.progress.finish("basics")
    file = there.export()
    here.restore(file)
    once = dict(here.storage)
    here.restore(file)
    assert here.storage == once
    assert here.pupil.progress.done() == ["basics", "1-2"]
    assert here.pupil.progress.standing() == (1, 1)
    assert views_due(here) == views_due(there) != []
    assert json.loads(once["minesweeper-patterns"]) == file["patterns"]


def test_an_older_backup_undoes_no_answer():
    learner = with_a_drill()
    learner.pupil.progress.score(True, False)
    file = learner.export()
    learner.pupil.progress.score(False, False)
    learner.pupil.drills.retire(learner.pupil.drills.due()[0][0])
    learner.restore(file)
    assert (learner.pupil.drills.waits(), learner.pupil.progress.standing()) == ([], (1, 0))


def test_a_reset_erases_it_all():
    learner = with_a_drill()
    learner.pupil.progress.finish("1-2")
    run(learner.archive.erase())
    assert learner.storage == {}
