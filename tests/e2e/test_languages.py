"""Choosing a language, its numbers and dates, and whether its words fit a phone."""

import pytest
from playwright.sync_api import expect

from minesweeper.solver import puzzle
from tools.paths import WEB
from tools.site.templates import words

from .test_looks import tour

# As when the player chooses in another tab, which can happen on any screen.
SWITCH = """lang => {
    const key = "minesweeper-settings";
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), lang });
    dispatchEvent(new StorageEvent("storage", { key }));
}"""
# Words that leave their control, are cut off, or leave the window sideways.
OVERFLOWING = """async () => {
    await new Promise(requestAnimationFrame);
    const found = [], range = new Range();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (!/\\p{L}/u.test(text.data) || !holder.checkVisibility({ visibilityProperty: true })) continue;
        if (holder.closest(".unseen, .wide, select, textarea, [inert]")) continue;
        range.selectNode(text);
        const { left, right, top, bottom, height } = range.getBoundingClientRect();
        let isOut = left < -1 || right > innerWidth + 1, scrolls = false;
        for (let around = holder; around !== document.body; around = around.parentElement) {
            const style = getComputedStyle(around), box = around.getBoundingClientRect();
            // It is meant for the ear, or to be shortened.
            if (style.clipPath !== "none" || style.textOverflow === "ellipsis") { isOut = false; break; }
            const isControl = around.matches("button, .button");
            if (isControl || style.overflowX !== "visible" || around.matches(".card, td, th")) {
                isOut ||= left < box.left - 1 || right > box.right + 1;
            }
            scrolls ||= /auto|scroll/.test(style.overflowY);
            if (!scrolls && (isControl || style.overflowY === "hidden")) {
                isOut ||= top < box.top - 4 || bottom > box.bottom + 4;
            }
        }
        if (isOut && height) found.push(text.data);
    }
    return found;
}"""
LESSONS = sorted(path.stem for path in (WEB / "lessons").glob("*.json"))


def choose_language(player, code):
    player.press("language")
    player.find("select#language").select_option(code)


def test_the_list_works_from_the_keyboard_and_stays_while_the_arrows_move(player):
    player.open().control("language").press("Enter")
    expect(player.find("#language")).to_be_focused()
    player.page.keyboard.press("ArrowDown")
    expect(player.find("html")).not_to_have_attribute("lang", "en")
    expect(player.find("#language")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player.find("#language")).to_be_hidden()
    expect(player.control("language")).to_be_focused()


def test_the_browser_s_first_known_language_paints_with_no_english_before_it(visit):
    player, held = visit(), []
    player.page.add_init_script(
        "Object.defineProperty(navigator, 'languages', {value: ['tlh', 'cmn-Hans-HK', 'en']})"
    )
    player.page.route("**/core.zh.*", lambda route: held.append(route))
    player.page.goto(player.url, wait_until="domcontentloaded")
    expect(player.find("#start h1")).to_be_hidden()
    player.page.unroute("**/core.zh.*")
    expect(player.ready().control("new-game")).to_have_text("新游戏")


@pytest.mark.parametrize(
    ("locale", "first", "day"), [("en-US", "Sun", "Mar 1, 2026"), ("en-GB", "Mon", "1 Mar 2026")]
)
def test_dates_and_weeks_are_those_of_the_reader_s_region(visit, locale, first, day):
    player = visit(locale=locale).open("?daily=2026-03-01")
    expect(player.find("#board-label")).to_have_text("Daily " + day)
    player.press("back", "calendar")
    expect(player.find("#weekdays span").first).to_have_text(first)


def test_values_are_written_as_the_browser_knows_them(player):
    write = """([tag, values]) => {
        minesweeperHost.showWords("", JSON.stringify([{ "language.tag": tag }]));
        return values.map(value => minesweeperHost.styled(...value));
    }"""
    counts = [["plural", count] for count in ("21", "3", "11", "1.00")]
    values = [*counts, ["number", "12.50"], ["percent", "33.3"], ["list", "a\nb\nc"]]
    written = player.open().page.evaluate(write, ["ru", values])
    assert written == ["one", "few", "many", "other", "12,50", "33,3\xa0%", "a, b и c"]


def teaching(player, lessons):
    player.open().press("learn")
    player.find("[data-lesson=basics]").wait_for()
    yield "learn"
    player.open("?puzzle=rush&seed=a").find("#rush[data-score]").wait_for()
    yield "rush"
    for name in lessons:
        player.open("?lesson=" + name).find("#task-words:not(:empty)").wait_for()
        yield from steps(player, "lesson-" + name, "task-on", "#task")


def proofs(player):
    for pattern in ("single", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "deep", "counting"):
        view, mines = puzzle(pattern, "a")
        player.open(f"?position={'/'.join(view)}&mines={mines}")
        player.find("[data-probability]").first.wait_for()
        player.press("hint")
        player.find("#explanation").wait_for()
        yield from steps(player, "proof-" + pattern, "next-hint", "#hint-step")


def steps(player, name, action, changing):
    """As far as one button leads."""
    for step in range(1, 20):
        yield f"{name}-{step}"
        button = player.control(action).and_(player.find(":not([aria-disabled=true])"))
        if not button.count():
            return
        before = player.find(changing).text_content()
        button.press("Enter")
        expect(player.find(changing)).not_to_have_text(before)


def screens(player, in_full):
    yield from (name for name in tour(player, "") if name != "help")
    yield from teaching(player, LESSONS if in_full else ["basics"])
    if in_full:
        yield from proofs(player)


@pytest.mark.long
def test_no_words_overflow_a_phone(visit, each_language, request):
    """Each screen is reached once, and then shown in every language."""
    player, faults = visit(size=(360, 640), touch=True), {}
    page, shots = player.page, request.config.getoption("--shots")
    widths = (300, 360) if len(each_language) == 1 else (360,)

    def measure(code, screen):
        for width in widths:
            page.set_viewport_size({"width": width, "height": 640})
            faults[f"{code} {screen} at {width}"] = page.evaluate(OVERFLOWING)
        if shots:
            page.screenshot(path=shots / f"{code}-{screen}.png")

    player.open().press("language")
    player.find("#language").select_option("en")
    for screen in screens(player, in_full=bool(shots)):
        for code in each_language:
            page.evaluate(SWITCH, code)
            player.find(f"html[lang={words(code, 'language')['language.tag']}]").wait_for()
            measure(code, screen)
    for code in each_language:
        page.goto(f"{player.url}help-{code}.html")
        measure(code, "help")
    found = [f"{where}: {texts}" for where, texts in faults.items() if texts]
    assert not found, "\n" + "\n".join(found)
