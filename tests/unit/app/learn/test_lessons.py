"""Going through the lessons."""

import json

import pytest

from minesweeper.app.learn.course import LESSONS
from minesweeper.app.learn.script import cues_of
from minesweeper.app.runtime.i18n import Words
from minesweeper.engine.game import COVERED, FLAG, MINE
from minesweeper.engine.moves import CHORD, CLEAR_MARK, OPEN, SET_FLAG, SET_QUESTION
from tests.unit.app.learn.support import Learner, answer, begun, move, press, read_lesson, said
from tests.unit.plain_style import plain_style
from tools.site.templates import words

WORDS = Words(plain_style)
WORDS.table = words("en", "game", "extras", "solver", "learn", "lessons", "journey")


def read_aloud(page):
    buttons = [[key, {}] for _, key in page.buttons]
    return WORDS.paragraph([page.heading, *page.label, *page.slide.step["text"], *buttons])


def do_steps(lesson, count=None):
    for cue in cues_of(lesson.name, read_lesson(lesson.name))[:count]:
        assert cue.key in said(lesson.page())[0] and read_aloud(lesson.page())
        if cue.task == "find":
            assert answer(lesson).result == "right"
        if cue.task in ("", "find"):
            press(lesson, "task-on")
        for cell in cue.targets:
            move(lesson, cue.move, cell)
        while cue.task == "play" and lesson.page().takes_moves:
            answer(lesson)
    return lesson


def at_step(name, count, learner=None):
    return do_steps(begun((learner or Learner()).school.lesson(name)), count)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_finished_and_touches_nothing_but_progress(name):
    learner = Learner()
    lesson = at_step(name, None, learner)
    for _ in range(0 if name == "basics" else 3):
        assert learner.pupil.progress.done() == []
        assert lesson.page().pattern in read_lesson(name)["practice"]["patterns"]
        assert read_aloud(answer(lesson))
        press(lesson, "next-puzzle")
    assert lesson.page().result == "done" and read_aloud(lesson.page())
    assert Learner(learner.storage).pupil.progress.done() == [name]
    assert set(learner.storage) - {"minesweeper-puzzles"} == {"minesweeper-learn"}


def test_a_wrong_answer_or_a_hint_starts_the_three_in_a_row_again():
    learner = Learner()
    lesson = begun(learner.school.lesson("1-1"))
    press(lesson, "task-skip")
    lit = []
    for how in ("right", "right", "wrong", "right", "hint", "right", "right"):
        if how == "hint":
            lesson.note_help()
        lit.append(answer(lesson, how != "wrong").pips[0])
        press(lesson, "next-puzzle")
    assert lit == [1, 2, 0, 1, 0, 1, 2]
    assert learner.pupil.progress.done() == []


def test_basics_names_the_gestures_of_the_device_in_hand():
    learner = Learner()
    lesson = at_step("basics", 3, learner)
    for learner.device, gesture in ("mouse", "Right-click"), ("touch", "hold"), ("keys", "press F"):
        assert gesture in read_aloud(lesson.page())


@pytest.mark.parametrize(
    ("name", "step", "kind", "cell", "reply"),
    [
        ("basics", 0, OPEN, 21, "slip.start"),
        ("basics", 0, SET_FLAG, 7, "slip.how_open.mouse"),
        ("basics", 2, OPEN, 21, "slip.only_read"),
        ("basics", 3, OPEN, 21, "slip.how_flag.mouse"),
        ("basics", 3, SET_FLAG, 22, "slip.flag_safe"),
        ("basics", 3, SET_FLAG, 23, "slip.flag_mine"),
        ("basics", 3, OPEN, 22, "slip.also_safe"),
        ("basics", 3, CHORD, 14, "slip.number"),
        ("basics", 4, OPEN, 22, "slip.how_unflag.mouse"),
        ("basics", 4, CLEAR_MARK, 21, "slip.how_unflag.mouse"),
        ("basics", 5, OPEN, 21, "slip.flagged"),
        ("basics", 5, OPEN, 23, "task.is_mine"),
        ("basics", 7, OPEN, 28, "slip.how_chord.mouse"),
        ("basics", 7, OPEN, 22, "slip.how_chord.mouse"),
        ("basics", 7, OPEN, 16, "slip.other_number"),
        ("1-1", 3, OPEN, 11, "task.could_be"),
        ("1-1", 3, SET_FLAG, 10, "slip.flag_unsure"),
    ],
)
def test_a_wrong_move_changes_nothing_and_gets_a_reply_about_it(name, step, kind, cell, reply):
    lesson = at_step(name, step)
    before = lesson.page()
    cells = bytes(before.game.cells)
    page = move(lesson, kind, cell)
    assert reply in said(page) and WORDS.paragraph(page.remark) + read_aloud(page)
    assert (bytes(page.game.cells), page.pips) == (cells, before.pips)
    if not page.remark:
        assert page.slide.step["played"] == [cell]
        assert said(press(lesson, "task-on")) == said(before)


def test_a_flag_is_taken_back_by_way_of_the_question_mark_that_the_game_would_show():
    lesson = at_step("basics", 4)
    assert lesson.page().game.flagged() == [21, 22]
    assert said(move(lesson, SET_QUESTION, 22))[-1] == "slip.question"
    page = move(lesson, CLEAR_MARK, 22)
    assert (said(page), page.game.cells[22]) == (["lesson.basics.safe"], COVERED)


def test_the_first_game_cannot_be_lost():
    lesson = at_step("basics", 10)
    page = move(lesson, OPEN, 3)
    assert said(page)[0] == "slip.would_lose"
    assert (page.cells()[3], page.game.cells[3]) == (MINE, COVERED)
    press(lesson, "task-on")
    move(lesson, SET_FLAG, 10)
    page = move(lesson, CHORD, 15)
    assert (said(page), page.slide.step["wrong"]) == (["slip.wrong_flag"], [10])
    assert not page.game.over


def test_going_back_puts_the_field_as_it_was():
    lesson = at_step("1-2", 3)
    assert lesson.page().game.cells[18] == FLAG
    assert press(lesson, "task-back").game.cells[18] == COVERED


def test_a_wrong_try_with_help_is_tried_again():
    lesson = at_step("1-1", 5)
    asked = said(lesson.page())
    assert answer(lesson, right=False).result == "wrong"
    page = press(lesson, "task-on")
    assert (said(page), page.result) == (asked, "")


@pytest.mark.parametrize(
    ("name", "onward"),
    [
        ("basics", "next-stage"),
        ("1-1", "next-lesson"),
        ("reduce", "next-stage"),
        ("guess", "play-expert"),
    ],
)
def test_a_lesson_ends_with_one_way_on(name, onward):
    lesson = at_step(name, None)
    while lesson.page().result != "done":
        answer(lesson)
        press(lesson, "next-puzzle")
    assert lesson.page().primary == onward


def test_a_lesson_taken_aside_ends_with_the_way_back():
    lesson = Learner().school.lesson("basics")
    lesson.is_aside = True
    assert do_steps(begun(lesson)).page().buttons == [("leave-task", "task.return")]


@pytest.mark.parametrize("name", ["basics", "1-1", "deep"])
def test_a_lesson_comes_back_at_each_of_its_steps(name):
    for count in range(len(cues_of(name, read_lesson(name)))):
        left = at_step(name, count)
        page = begun(Learner().school.lesson_at(json.loads(json.dumps(left.place())))).page()
        assert (page.pips, said(page)) == (left.page().pips, said(left.page()))
        assert page.cells() == left.page().cells()


def test_a_lesson_comes_back_with_its_puzzles_in_a_row_until_it_is_done():
    learner = Learner()
    lesson = begun(learner.school.lesson("single"))
    press(lesson, "task-skip")
    for run in range(3):
        lesson = begun(learner.school.lesson_at(lesson.place()))
        assert lesson.page().pips == (run, 3)
        answer(lesson)
    assert (lesson.place(), learner.pupil.progress.done()) == (None, ["single"])
