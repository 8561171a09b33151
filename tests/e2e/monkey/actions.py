"""Takes random actions on the page, and checks after each what must always hold."""

import base64
import json
import random
import zlib
from collections import Counter, deque
from pathlib import Path

from minesweeper.engine.errors import InputError
from minesweeper.solver import probabilities
from tools.player import view_of

from ..disk import allow_filling, fill_database
from ..helpers import set_hidden
from .errands import errands
from .places import SELECTORS, places_of
from .rules import Count, check_page
from .samples import FILES, FRAGMENTS, KEYS, PICTURES, SMALL, TEXTS, WINDOWS
from .steady import Steady, script

BUTTONS = {"left": 1, "right": 2, "middle": 4}
# Milliseconds after an action. With none, the next one meets the work that this one began.
WAITS = [0] * 7 + [20] * 5 + [50, 50, 150, 150, 500, 1200]
# Less for a control that is slow or undoes much, and more for one that leads further in.
LIKING = {"reset": 0.05, "help": 0.01, "remove-imported": 0.2}
LIKING |= {"task-on": 5, "task-skip": 5, "ordinary": 20, "see-clash": 50}
LIKING |= dict.fromkeys(["next-hint", "show-why", "next-why", "watch-race", "reply", "stage"], 4)
LIKING |= dict.fromkeys(["language", "play-intermediate", "play-expert", "daily", "edit"], 0.3)
_SETTLED_MS = 2000
_RUSH_MS = 180_000
_CAREFUL_MOVES = 50
_STEP_MS = 500  # after a step of an errand
_FIRST_ERRAND = 200  # most load a page, which a short tour has no time for
_BETWEEN_ERRANDS = 40  # actions
# It is closed before it has changed anything, so a reload finds the database as it was.
_NEWER_TAB = """Object.assign(indexedDB.open("minesweeper-store", 9), {
    onupgradeneeded() { this.transaction.abort() }, onerror: event => event.preventDefault() });"""


class Monkey:
    def __init__(self, player, seed):
        """The player must not have opened a page yet."""
        self.player, self.dice = player, random.Random(seed)
        self.steady = Steady(player, seed)
        files = {name: base64.b64encode(data).decode() for name, data in (FILES | PICTURES).items()}
        allow_filling(player)
        player.page.add_init_script(script(Path(__file__).with_name("hands.js"), SELECTORS, files))
        self.devtools = self.steady.devtools
        self.count = Count()
        self.visits = Counter()  # by place
        self.used = Counter()  # by screen and control
        self.trail = []  # each action, the wait after it, and a digest of what was then seen
        self.careful = _CAREFUL_MOVES  # for so many more moves, it opens the safest cell
        self.question = ""  # the control that opened the dialog
        self.errands, self.errand = errands(seed, self.visits), deque()  # and its steps to come
        self.errand_due = _FIRST_ERRAND  # after so many actions
        self.last_opened = ""  # the field before the last careful move
        self.wait = 0  # after the action under way
        player.open(SMALL)
        self.steady.take_over()
        self.seen = self.look(0)

    def look(self, wait, after=""):
        return json.loads(self.steady.wait(wait, after, "monkey.look()"))

    def step(self):
        """One action. It may give a script, which is run in one call with the wait and the look."""
        choices = self.choices()
        action = self.dice.choices(list(choices), list(choices.values()))[0]
        self.wait = self.dice.choice(WAITS)
        self.trail.append([self.seen["screen"], self.seen["status"], action.__name__])
        last_act = action() or ""
        before, self.seen = self.seen, self.look(self.wait, last_act)
        self.trail[-1] += [last_act[:60], self.wait, zlib.crc32(json.dumps(self.seen).encode())]
        self.visits.update(places_of(before, self.seen))
        check_page(self.seen)
        self.count.check(before, self.seen)

    def choices(self):
        """The actions that can be taken now, with their weights."""
        seen = self.seen
        if seen["help"]:
            return {self.read_help: 1}
        if seen["picker"]:
            return {self.give_files: 1}
        is_live = seen["field"] and seen["status"] in ("ready", "playing")
        self.careful *= bool(is_live)
        if self.careful:
            return {self.open_safest: 1}
        if len(self.trail) >= self.errand_due and not self.errand:
            self.errand += next(self.errands)
        if self.errand:
            return {self.run_errand: 1}
        choices = {self.control: 100, self.key: 10, self.hide: 1, self.storage_fault: 0.5}
        choices |= {self.reload: 0.2, self.give_files: 0.3, self.give_picture: 0.5}
        choices |= {self.take_fragment: 1, self.full_database: 0.4}
        choices |= {self.resize: 1, self.slow_worker: 1, self.newer_tab: 0.05}
        if is_live:
            on_field = {self.click: 60, self.double_click: 8, self.two_buttons: 8, self.touch: 8}
            on_field |= {self.key: 30, self.open_safest: 10, self.open_key: 8 * seen["on_cell"]}
            on_field |= {self.long_press: 2}
            # Elsewhere a few clicks answer the question, and the rest do nothing.
            share = 2 if seen["screen"] == "game" else 0.5
            choices |= {action: weight * share for action, weight in on_field.items()}
        if seen["steps"] and seen["screen"] != "menu":  # from there it leaves the site
            choices[self.history_back] = 2
        if seen["link"]:
            choices[self.follow_link] = 2
        if seen["download"]:
            choices[self.open_download] = 1
        if "rush" in seen["places"]:
            choices[self.run_out_of_time] = 2
        if "take-back" in seen["controls"]:
            choices[self.lose_again] = 5
        return choices

    def run_errand(self):
        """A step whose control is not there is passed over."""
        step, self.wait = self.errand.popleft(), _STEP_MS
        self.errand_due = len(self.trail) + _BETWEEN_ERRANDS
        self.trail[-1].append(step)
        name, _, value = step.partition("=")
        if step.startswith("?"):
            # The same address twice would be a reload, which goes back to what was on show.
            return self.go(f"{self.player.url}{step}&errand={len(self.trail)}")
        if step.startswith("."):
            return getattr(self, name[1:])(*value.split(",") if value else ())
        return name in self.seen["controls"] and self.use(name, [value] if value else None)

    def control(self):
        """The less a control has been used, the likelier it is, which leads ever further in."""
        names, screen = self.seen["controls"], self.seen["screen"]
        weights = [LIKING.get(name, 1) / (1 + self.used[screen, name]) ** 0.5 for name in names]
        name = self.dice.choices(names, weights)[0]
        self.used[screen, name] += 1
        return self.use(name, TEXTS.get(name))

    def use(self, name, texts):
        if name == "reload":
            with self.player.page.expect_navigation():
                self.player.page.evaluate(_call("use", name, 0, 0))
            return self.arrive()
        self.count.came_back = name in ("resume", "undo-drop")
        self.count.from_replay |= name == "play-from-here"
        if name in ("take-back", "play-from-here") or (name == "retry" and self.count.from_replay):
            self.count.played_on = True
        elif name == "confirm" and self.question == "reset":
            self.visits["reset"] += 1
            self.wait = _SETTLED_MS
            self.count.note_reset()
        if "confirm" not in self.seen["controls"]:
            self.question = name
        return _call("use", name, self.dice.random(), self.dice.random(), texts)

    def spot(self):
        x, y, width, height = self.seen["field"]
        across, down = self.dice.uniform(-0.02, 1.02), self.dice.uniform(-0.02, 1.02)
        return x + width * across, y + height * down

    def mouse(self, kind, spot, button, held=0, clicks=1, modifiers=0):
        event = {"type": kind, "x": spot[0], "y": spot[1], "button": button, "buttons": held}
        self.devtools.send(
            "Input.dispatchMouseEvent", event | {"clickCount": clicks, "modifiers": modifiers}
        )

    def press(self, spot, button="left", clicks=1, modifiers=0):
        self.mouse("mousePressed", spot, button, BUTTONS[button], clicks, modifiers)
        self.mouse("mouseReleased", spot, button, 0, clicks, modifiers)

    def click(self):
        button = self.dice.choice(["left", "left", "right", "middle"])
        self.press(self.spot(), button, modifiers=self.dice.choice([0, 0, 0, 2]))

    def double_click(self):
        spot = self.spot()
        for clicks in range(1, self.dice.choice([3, 4])):
            self.press(spot, clicks=clicks)

    def two_buttons(self):
        first, second = self.dice.sample(["left", "right"], 2)
        self.mouse("mousePressed", self.spot(), first, BUTTONS[first])
        self.mouse("mousePressed", self.spot(), second, 3)
        first, second = self.dice.sample(["left", "right"], 2)
        self.mouse("mouseReleased", self.spot(), first, BUTTONS[second])
        self.mouse("mouseReleased", self.spot(), second)

    def fingers(self, kind, count=0):
        points = [dict(zip("xy", self.spot()), id=n) for n in range(count)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def touch(self):
        self.fingers("touchStart", self.dice.choice([1, 1, 1, 2]))
        self.fingers(self.dice.choice(["touchEnd"] * 5 + ["touchCancel"]))

    def tap(self, cell):
        if self.seen["field"] and int(cell) <= self.seen["states"].count(","):
            self.player.page.touchscreen.tap(*self.player.centre(cell))

    def long_press(self):
        self.fingers("touchStart", 1)
        self.steady.wait(self.dice.choice([200, 400, 900]))
        self.fingers("touchEnd")

    def key(self):
        if "confirm" not in self.seen["places"]:
            self.question = ""
        self.player.page.keyboard.press(self.dice.choice(KEYS))

    def open_key(self):
        self.player.page.keyboard.press(self.dice.choice(["Space", "Enter"]))

    def covered_cells(self):
        """From the safest to the riskiest."""
        seen, states = self.seen, self.seen["states"].split(",")
        try:
            chances = probabilities(view_of(states, seen["cols"]), seen["mines"])
        except InputError:  # the editor's position may be impossible
            return []
        covered = [cell for cell in chances if states[cell] in ("covered", "question")]
        return sorted(covered, key=chances.get)

    def open_safest(self):
        """Chance alone would seldom win a game or solve a puzzle."""
        seen, states, covered = self.seen, self.seen["states"].split(","), self.covered_cells()
        is_stuck = seen["states"] == self.last_opened
        self.last_opened = seen["states"]
        if is_stuck or not covered or seen["screen"] != "game" or len(states) > 81:
            self.careful = 0
        else:
            self.careful = (
                self.careful - 1 if self.careful else self.dice.choice([0, _CAREFUL_MOVES])
            )
        return covered and _call("press", covered[0])

    def play_well(self):
        self.careful = _CAREFUL_MOVES

    def open(self, which):
        """A cell by its index, or the `safest` or `riskiest` of a game or task that is not over."""
        cells = self.covered_cells()
        if which.isdigit():
            cells = [cell for cell in cells if cell == int(which)]
        is_live = self.seen["field"] and self.seen["status"] in ("ready", "playing")
        return is_live and cells and _call("press", cells[0 if which == "safest" else -1])

    def lose_again(self):
        """After a take-back, the same mine must not count a second time."""
        self.count.played_on = True
        self.look(20, _call("use", "take-back", 0, 0))
        now = self.look(20, _call("press", self.seen["states"].split(",").index("exploded")))
        assert now["played"] == self.seen["played"] or self.count.unsaved

    def give_files(self, *names):
        many = self.dice.choice([1, 1, 8] if self.seen["picker"] in (None, "open-file") else [8])
        return _call("give", names or self.dice.sample(sorted(FILES), many))

    def give_picture(self, name=None):
        self.wait = _SETTLED_MS if name else self.dice.choice([0, _SETTLED_MS, _SETTLED_MS])
        return _call("give", [name or self.dice.choice(sorted(PICTURES))])

    def open_download(self):
        if (self.seen["download"] or "").endswith(".json"):
            self.visits["restore"] += 1
            self.wait = _SETTLED_MS
            self.count.note_restore()
            return self.make_room() + _call("give", [])
        return _call("give", [])

    def read_help(self):
        with self.player.page.context.new_page() as page:
            page.goto(self.seen["help"])
            assert page.locator("h2").count() > 1
        self.visits["help"] += 1

    def hide(self):
        set_hidden(self.player, True)
        set_hidden(self.player, False)

    def history_back(self):
        return "history.back();"

    def reload(self):
        self.player.page.reload()
        self.arrive()

    def follow_link(self):
        if self.seen["link"]:
            self.visits["link"] += 1
            self.go(self.seen["link"])

    def take_fragment(self, kind=None):
        fragment = self.dice.choice(FRAGMENTS[kind or self.dice.choice(sorted(FRAGMENTS))])
        self.go(self.player.page.url.partition("#")[0] + "#" + fragment)
        self.wait, self.careful = _SETTLED_MS, self.dice.choice([0, _CAREFUL_MOVES])

    def resize(self, width=None, height=None):
        size = (int(width), int(height)) if width else self.dice.choice(WINDOWS)
        self.player.page.set_viewport_size(dict(zip(("width", "height"), size)))

    def slow_worker(self):
        return "steady.holdWorker(1500);"

    def newer_tab(self):
        return _NEWER_TAB

    def run_out_of_time(self):
        self.wait = _RUSH_MS

    def full_database(self, surely=False):
        fill_database(self.player, bool(surely) or self.dice.random() < 0.4)

    def make_room(self):
        self.count.is_full = False
        fill_database(self.player, False)
        return _call("fillQuota", False)

    def go(self, address):
        self.player.page.goto(address)
        self.arrive()

    def arrive(self):
        if self.steady.take_over():
            self.count.note_new_page(self.seen["played"])

    def storage_fault(self):
        if self.count.is_full or self.dice.random() < 0.4:
            self.count.is_full = not self.count.is_full
            return _call("fillQuota", self.count.is_full)
        name = self.dice.choice(["settings", "records", "daily", "game-x", "learn", "drills"])
        value = self.dice.choice(['{"version": 1, "na', "7"])
        return f"localStorage.setItem('minesweeper-{name}', {json.dumps(value)});"


def _call(name, *values):
    return f"monkey.{name}({json.dumps(values)[1:-1]});"
