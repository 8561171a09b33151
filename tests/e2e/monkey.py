"""Takes random actions on the page, and checks after each what must always hold."""

import json
import random
import zlib

from .helpers import set_hidden
from .steady import Steady

WATCH = """
window.endings = () => +sessionStorage.endings || 0;
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (...values) {
    if (window.quotaFull) throw new DOMException("full", "QuotaExceededError");
    setItem.apply(this, values);
};
new MutationObserver(changes => {
    const field = changes.find(({target}) => target.id == "field")?.target;
    if (document.documentElement.dataset.screen == "game" && /won|lost/.test(field?.dataset.status))
        setItem.call(sessionStorage, "endings", endings() + 1);
}).observe(document, {subtree: true, attributeFilter: ["data-status"]});
window.look = () => {
    const field = document.querySelector("#field"), text = id => document.getElementById(id).textContent;
    const spot = element => { const b = element.getBoundingClientRect(); return [b.x, b.y, b.width, b.height] };
    return JSON.stringify({
        screen: document.documentElement.dataset.screen, status: field.dataset.status, field: spot(field),
        states: [...field.querySelectorAll("[data-cell]")].map(cell => cell.dataset.state),
        left: +text("mines-left"), notice: text("notice"), endings: endings(), steps: history.state,
        timer: text("timer"), panel: text("panel"), stored: Object.entries(localStorage).sort(),
        played: JSON.parse(localStorage["minesweeper-stats"] ?? "{}").played ?? 0,
    });
};
"""
MINES = {30: 3, 81: 10, 256: 40, 480: 99}
ADDRESSES = [
    "",
    "?rows=5&cols=6&mines=3",
    "?level=beginner&noguess=1",
    "?rows=5&cols=6&mines=3&seed=a",
]
KEYS = [
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Home",
    "PageDown",
    "f",
    "f",
    "h",
    "c",
    "p",
    "m",
    "n",
    "j",
    "s",
    "F2",
    "Escape",
]
# These leave the page or erase what is being counted. A take-back has a step of its own.
SPARED = {
    "help",
    "backup",
    "reset",
    "open-file",
    "import-replays",
    "import-folder",
    "install",
    "copy-link",
    "save-evf",
    "save-mbf",
    "export-csv",
    "take-back",
}
BUTTONS = {"left": 1, "right": 2, "middle": 4}
# Milliseconds after an action. With none, the next one meets the work that this one began.
WAITS = [0, 0, 0, 20, 20, 50, 150, 500, 1200]


class Monkey:
    def __init__(self, player, seed):
        """The player must not have opened a page yet."""
        self.player, self.dice = player, random.Random(seed)
        self.steady = Steady(player, seed)
        player.page.add_init_script(WATCH)
        self.devtools = player.page.context.new_cdp_session(player.page)
        self.full = False
        self.uncounted = 0  # endings after a take-back, or lost with a tab that could not save
        self.unsaved = 0  # endings that met a full quota, which a later save takes along
        self.trail = []  # each action, the wait after it, and a digest of what was then seen
        player.open().open("?level=beginner")
        self.arrive()
        self.seen = self.look()

    def look(self):
        return json.loads(
            self.devtools.send("Runtime.evaluate", {"expression": "look()"})["result"]["value"]
        )

    def step(self):
        """One action, out of those that can be taken now."""
        screen, status = self.seen["screen"], self.seen.get("status")
        choices = {
            self.control: 40,
            self.key: 40,
            self.hide: 2,
            self.reload: 0.3,
            self.storage_fault: 1,
        }
        # Off a live field, a random spot could be a control that is spared.
        if screen in ("game", "replay", "lesson", "puzzle") and status in ("ready", "playing"):
            choices |= {
                self.click: 300,
                self.double_click: 30,
                self.two_buttons: 40,
                self.touch: 30,
            }
            choices |= {self.key: 150, self.open_key: 30}
        if screen in ("lesson", "puzzle"):  # a few clicks answer it, and the rest do nothing
            choices[self.control] = 300
        if screen == "game" and self.seen["steps"] == 1:
            choices[self.history_back] = 1
        if screen == "game" and status == "lost":
            choices[self.take_back] = 5
        action = self.dice.choices(list(choices), list(choices.values()))[0]
        wait = self.dice.choice(WAITS)
        self.trail.append([action.__name__, screen, status, wait])
        action()
        self.steady.wait(wait)
        self.check()
        self.trail[-1].append(zlib.crc32(json.dumps(self.seen).encode()))

    def check(self):
        before, now = self.seen, self.look()
        self.seen, states = now, now["states"]
        assert "Something went wrong" not in now["notice"]
        if now["screen"] == "game":
            mines = MINES[len(states)]
            assert now["left"] == mines - sum(state.startswith("flag") for state in states)
            assert (now["status"] == "lost") == ("exploded" in states)
            cleared = sum(state.isdigit() for state in states) == len(states) - mines
            assert (now["status"] == "won") == (cleared and "exploded" not in states)
        due = now["endings"] - self.uncounted
        if self.full:
            assert now["played"] == before["played"]
            self.unsaved = due - now["played"]
        elif now["played"] == due:
            self.unsaved = 0
        else:
            assert now["played"] == before["played"] == due - self.unsaved

    def spot(self):
        x, y, width, height = self.seen["field"]
        return x + width * self.dice.uniform(-0.02, 1.02), y + height * self.dice.uniform(
            -0.02, 1.02
        )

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

    def touch(self):
        fingers = range(self.dice.choice([1, 1, 1, 2]))
        points = [dict(zip("xy", self.spot()), id=n) for n in fingers]
        end = self.dice.choice(["touchEnd"] * 5 + ["touchCancel"])
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points}
        )
        self.devtools.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})

    def key(self):
        if not self.player.frame.evaluate("document.activeElement.matches('select')"):
            self.player.page.keyboard.press(self.dice.choice(KEYS))

    def open_key(self):
        if self.player.frame.evaluate("document.activeElement.matches('[data-cell]')"):
            self.player.page.keyboard.press(self.dice.choice(["Space", "Enter"]))

    def control(self):
        """By `click()`, as a screen reader does: the panel may move between a look and a press."""
        self.player.frame.evaluate(
            """([spared, pick]) => {
                const within = document.querySelector("dialog[open]") ?? document;
                const all = [...within.querySelectorAll("[data-action], input[name=level], input[data-option], [data-mark], [data-lesson], [data-topic], button[data-replay]")]
                    .filter(c => c.checkVisibility({visibilityProperty: true}) && !spared.includes(c.dataset.action));
                all[Math.floor(pick * all.length)]?.click();
            }""",
            [sorted(SPARED), self.dice.random()],
        )

    def take_back(self):
        """The same mine again must not count a second time."""
        if self.player.frame.evaluate(
            """() => {
                const button = document.querySelector("[data-action=take-back]");
                return button?.checkVisibility({visibilityProperty: true}) && (button.click(), true);
            }"""
        ):
            self.steady.wait(0)
            mine = self.seen["states"].index("exploded")
            self.player.cell(mine).dispatch_event("click", {"detail": 0})
            self.steady.wait(0)
            self.uncounted += self.look()["endings"] - self.seen["endings"]
            self.player.control("back").dispatch_event("click")

    def hide(self):
        set_hidden(self.player, True)
        set_hidden(self.player, False)

    def history_back(self):
        self.player.page.go_back()
        self.arrive()

    def reload(self):
        self.player.open(self.dice.choice(ADDRESSES))
        self.arrive()

    def arrive(self):
        if self.player.frame.evaluate("window.quotaFull") is None:  # a fresh page
            self.steady.take_over()
            self.player.frame.evaluate("window.quotaFull = false")
            self.uncounted += self.unsaved
            self.full, self.unsaved = False, 0

    def storage_fault(self):
        if self.full or self.dice.random() < 0.4:
            self.full = not self.full
            self.player.frame.evaluate("full => window.quotaFull = full", self.full)
        else:
            name = self.dice.choice(["settings", "records", "daily", "game-x", "learn", "drills"])
            value = self.dice.choice(['{"version": 1, "na', "7"])
            self.player.frame.evaluate(
                "([k, v]) => localStorage.setItem(k, v)", ["minesweeper-" + name, value]
            )
