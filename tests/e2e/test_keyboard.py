import re

from playwright.sync_api import expect

from minesweeper.solver import probabilities

from .helpers import open_small


def type_keys(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def focused(player, attribute="data-cell"):
    return player.find(":focus").get_attribute(attribute)


def announced(player):
    return player.find("#announcer").text_content().strip()


def test_what_was_said_of_a_game_is_not_left_on_the_start_screen(player):
    player.open("?level=beginner&seed=ear").click(40)
    assert "opened" in announced(player)
    player.press("back")
    assert announced(player) == ""


def test_a_game_is_won_from_the_accessibility_tree_alone(player):
    devtools = player.page.context.new_cdp_session(player.page)

    def hear():
        """Each cell's state by its index, and the index of the focused one."""
        states, cursor = {}, None
        for node in devtools.send("Accessibility.getFullAXTree")["nodes"]:
            if node.get("role", {}).get("value") == "gridcell":
                state, row, col = re.match(
                    r"(.+?), row (\d+), column (\d+)", node["name"]["value"]
                ).groups()
                cell = (int(row) - 1) * 9 + int(col) - 1
                states[cell] = {"Blank": "0", "Covered": "?"}.get(state, state)
                cursor = cell if any(p["name"] == "focused" for p in node["properties"]) else cursor
        return states, cursor

    player.open("?level=beginner&noguess=single&seed=ear")
    type_keys(player, "F2", "Space")
    expect(player.find("#announcer")).to_contain_text("cells opened")
    states, cursor = hear()
    while "?" in states.values():
        view = ["".join(states[row * 9 + col] for col in range(9)) for row in range(9)]
        target = next(cell for cell, chance in probabilities(view, 10).items() if chance == 0)
        down, right = target // 9 - cursor // 9, target % 9 - cursor % 9
        type_keys(player, *["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
        type_keys(player, *["ArrowRight" if right > 0 else "ArrowLeft"] * abs(right), "Enter")
        states, cursor = hear()
    expect(player.find("#announcer")).to_contain_text("You won")
    assert player.status == "won"


def test_jumps_edges_neighbours_and_unfinished_numbers(player):
    open_small(player)
    type_keys(player, "Control+End")
    assert focused(player) == "19"
    type_keys(player, "Control+Home", "End")
    assert focused(player) == "4"
    type_keys(player, "ArrowRight")
    assert announced(player) == "Right edge"
    type_keys(player, "Space")
    assert announced(player) == "16 cells opened"
    type_keys(player, "j")
    assert focused(player, "aria-label") == "2, row 2, column 2"
    type_keys(player, "n")
    assert announced(player).startswith("Up left: Covered. Up: 1. Up right: Blank. Left: Covered.")
    type_keys(player, "Home", "ArrowUp", "f")
    assert announced(player) == "Flagged, 1 left"
    type_keys(player, "ArrowRight", "Enter")
    assert player.states()[5] == "2"
    assert player.find("#field [tabindex]").count() == 1


def test_focus_lands_on_each_screen_and_escape_asks_first(player):
    player.open()
    type_keys(player, "Tab", "Enter")
    assert focused(player) == "40"
    type_keys(player, "f", "ArrowUp", "ArrowUp", "ArrowUp", "Space", "p")
    assert focused(player, "data-action") == "resume"
    type_keys(player, "Enter")
    assert focused(player) == "13"
    type_keys(player, "Escape")
    expect(player.find("#confirm")).to_be_visible()
    type_keys(player, "Escape")
    assert (player.status, focused(player)) == ("playing", "13")
    type_keys(player, "Escape", "Tab", "Enter")
    assert (player.screen, focused(player, "data-action")) == ("menu", "new-game")


def test_keys_work_under_an_input_method_and_spare_browser_shortcuts(player):
    open_small(player)
    type_keys(player, "Home", "Control+f", "Alt+f")
    assert "flag" not in player.states()
    event = {"type": "rawKeyDown", "key": "Process", "code": "KeyF", "windowsVirtualKeyCode": 229}
    player.page.context.new_cdp_session(player.page).send("Input.dispatchKeyEvent", event)
    assert player.states()[10] == "flag"


def test_a_hint_says_where_its_cells_are(player):
    open_small(player).click(4)
    type_keys(player, "h")
    expect(player.find("#announcer")).to_contain_text(
        re.compile(r"Look at: \d at row \d, column \d")
    )
    player.read_hint()
    safe = player.marked("[data-hint=safe]")[0]
    assert "Safe: Covered at row" in announced(player)
    expect(player.cell(safe)).to_have_attribute("aria-label", re.compile("proved safe$"))
    type_keys(player, "Space")
    assert player.states()[safe].isdigit()
