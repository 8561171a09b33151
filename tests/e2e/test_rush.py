"""A rush, from the keyboard."""

from playwright.sync_api import expect


def answer(player, right):
    row, col = divmod(player.safest(min if right else max), len(player.view()[0]))
    for key in ["Control+Home"] + ["ArrowDown"] * row + ["ArrowRight"] * col + ["Space"]:
        player.page.keyboard.press(key)


def test_a_rush_goes_on_by_itself_keeps_its_best_score_and_ends_on_time(player):
    player.page.clock.install()
    player.open("?puzzle=rush&seed=a")
    player.find("#rush[data-score='0'][data-lives='3']").wait_for()
    answer(player, True)
    player.find("#rush[data-score='1']").wait_for()
    expect(player.find("[data-cell]:focus")).to_have_count(1)

    player.open("?puzzle=rush&seed=b")
    player.find("#rush[data-score='0']").wait_for()
    answer(player, False)
    player.find("#rush[data-lives='2']").wait_for()
    player.page.clock.fast_forward(180_000)
    expect(player.find("#task-words")).to_have_text("You scored 0. Your best is 1.")
    expect(player.control("task-next")).to_be_focused()
    player.press("task-next")
    expect(player.find("#field [data-played]")).to_have_count(1)
