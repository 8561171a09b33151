"""Imported replays, the statistics, and the options for speed players."""

import csv
import io

import pytest
from playwright.sync_api import expect

from minesweeper.engine.moves import OPEN
from minesweeper.formats import evf
from tests.unit.app.stats.test_importing import replay
from tests.unit.formats.support import read

from .helpers import download, metrics, open_small, win_ranked

NAME = "=<b>Bo</b>"


def column(player, place):
    player.find("#statistics[aria-busy=false]").wait_for()
    return player.find(f"#games td:nth-child({place})").all_text_contents()


def test_replays_are_imported_filtered_sorted_watched_and_removed(player):
    files = [(f"{n}.avf", replay(n, NAME.encode() if n % 2 else b"Ann")) for n in range(9)]
    files = [
        (name, data.replace(b"|start|", b"|%d.6.2021.11:00:00:0|" % (9 - n)))
        for n, (name, data) in enumerate(files)
    ]
    files += [("again.avf", files[0][1]), ("cut.avf", files[0][1][:40])]
    player.open().find("#open-file").set_input_files(
        [
            {"name": name, "mimeType": "application/octet-stream", "buffer": data}
            for name, data in files
        ]
    )
    expect(player.find("#import-status")).to_contain_text("9 games added. 1 was here already.")
    expect(player.find("#import-faults li")).to_contain_text(["cut.avf: "])
    player.press("see-imported")
    expect(player.find("#games")).to_have_attribute("data-count", "9")
    expect(player.find("#games tr").first).to_be_in_viewport()
    expect(player.find("[data-sort=rqp]")).to_be_hidden()
    player.find("#listing [name=figures]").check()
    assert column(player, 6) == ["Ann", NAME] * 4 + ["Ann"]
    # The charts and the coach take only the games of whoever won last.
    expect(player.find("#stats-focus")).to_contain_text("Ann · ")
    expect(player.find("#findings-scope")).to_contain_text("“Ann”")
    expect(player.find("[data-finding=clicks]")).to_contain_text("5 wins")
    expect(player.find("#averages [data-wins='5'] td").first).to_have_text("1.29")
    expect(player.find("#chart-best circle")).to_have_count(5)
    expect(player.find("#imported-bests tbody tr")).to_contain_text(["Custom board With flags1.25"])
    for figure, place in (("rqp", 12), ("bbbv_per_second", 5)):
        for _ in range(2):
            player.find(f"[data-sort={figure}]").click()
            values = [float(text) for text in column(player, place)]
            way = player.find("#listing [aria-sort]").get_attribute("aria-sort")
            assert values == sorted(values, reverse=way == "descending")
            assert values[0] != values[-1]
    player.filter("player", NAME)
    player.find("#stats-until").fill("2021-06-06")
    expect(player.find("#games")).to_have_attribute("data-count", "3")
    rows = csv.DictReader(io.StringIO(download(player, "export-csv").decode("utf-8-sig")))
    assert sorted((row["seconds"], row["player"]) for row in rows) == [
        ("1.280", "'" + NAME),
        ("1.300", "'" + NAME),
        ("1.320", "'" + NAME),
    ]

    player.unfold("#stats-more")
    player.find("#chart-spread circle").first.click()
    expect(player.find("#board-label")).to_contain_text(NAME)
    whole = metrics(player)
    player.find("#draw-path").check()
    player.find("#scrubber").fill("600")
    partial = metrics(player)
    assert (partial["seconds"], partial["chord"], whole["chord"]) == (0.6, 0, 1)
    assert (0 < partial["path"] < whole["path"], "stnb" in whole) == (True, False)
    expect(player.find("#trace polyline")).to_have_attribute("points", "72,8 56,24 56,40")

    player.press("back", "remove-imported", "confirm")
    expect(player.find("#games")).to_have_attribute("data-count", "6")
    player.find("#stats-source").select_option("mine")
    expect(player.find("#no-games")).to_contain_text("No games yet")


def test_tagged_names_are_pooled_and_only_fair_wins_lead(player):
    names = [b"Li(Hebei)", b"Li(Hebei)G12345", b"Li(Hebei)k6789", b"Li(Hebei)G2", b"Lee"]
    files = [replay(n, name) for n, name in enumerate(names, 1)]
    cheat, loss = (read("a.avf", replay(0, names[0])) for _ in range(2))
    cheat.unfair = True
    loss.record.moves = [loss.record.moves[0], (20, OPEN, loss.record.board.mines[0])]
    named = [("a.avf", data) for data in files] + [("a.evf", evf.write(r)) for r in (cheat, loss)]
    player.open().find("#open-file").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in named]
    )
    player.press("see-imported")
    expect(player.find("#stats-player option")).to_have_text(["All", "Lee", "Li(Hebei)"])
    player.find("[data-sort=seconds]").click()
    assert column(player, 2) == ["Won"] * 5 + ["Lost", "Won · Not played fairly"]
    player.filter("player", "Li(Hebei)")
    player.unfold("#stats-more", "#pool")
    player.find("#pool select").select_option(label="Lee")
    player.find("#pool-merge").click()
    expect(player.find("#averages [data-wins='5'] td").first).to_have_text("1.28")
    player.find("#pool button[value='Li(Hebei)G2']").click()
    expect(player.find("#games")).to_have_attribute("data-count", "6")
    player.find("#games tr:has-text('fairly') button").click()
    expect(player.find("#board-label")).to_contain_text("Not played fairly")


def test_a_dropped_folder_is_imported_to_any_depth(player, tmp_path):
    def drop(*paths):
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        session = player.page.context.new_cdp_session(player.page)
        for step in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data})

    inner = tmp_path / "games" / "2021"
    inner.mkdir(parents=True)
    player.open()
    drop(inner.parent)
    expect(player.find("#notice")).to_contain_text("no files in this folder")
    for n in range(101):  # more than the browser lists at once
        (inner / f"{n}.avf").write_bytes(replay())
    (tmp_path / "loose.avf").write_bytes(replay(1))
    drop(inner.parent, tmp_path / "loose.avf")
    expect(player.find("#import-status")).to_have_text("2 games added. 100 were here already.")


def test_the_counter_runs_and_a_loss_deals_a_new_small_board(player):
    player.open().press("options")
    player.find("#speed-options summary").click()
    for option in ("counter", "restart"):
        player.find(f"[data-option={option}]").check()
    player.press("play-small", "options")
    expect(player.control("play-small")).to_be_focused()
    player.press("options", "new-game")
    expect(player.find("#counter")).to_have_text("0.00 s 0 clicks 0.00/s")
    player.click(0)
    expect(player.find("#counter")).to_contain_text("1 click ")
    layout = player.page.wait_for_function(
        """() => Object.keys(localStorage).filter(key => key.includes("-game-"))
            .map(key => JSON.parse(localStorage[key]).layout)[0]"""
    ).json_value()
    player.click(layout.replace("/", "").index("*"))
    expect(player.find("#restarted")).to_be_visible()
    expect(player.find("#field")).to_have_attribute("data-status", "ready")
    assert player.states() == ["covered"] * 64


def test_a_speed_game_keeps_the_mouses_track_through_a_reload(player):
    player.open().press("options")
    player.unfold("#speed-options")
    player.find("[name=speed]").check()
    expect(player.find("[data-option=questions]")).not_to_be_checked()
    open_small(player).wait_for_worker()

    def glide(*cells):
        for cell in cells:
            player.page.mouse.move(*player.centre(cell), steps=4)

    player.click(4)
    glide(19, 15, 10)  # 3 + 4 + 1 cells
    player.click(10, button="right")
    player.reload().wait_for_worker()
    player.press("resume")
    player.click(11)  # 1
    glide(16)  # 1
    player.page.keyboard.down("Shift")
    player.click(16)
    player.page.keyboard.up("Shift")
    assert player.states()[15] == "1"
    glide(15, 5)  # 1 + 2
    player.click(5)
    assert metrics(player)["path"] == pytest.approx(13, abs=0.1)
    player.press("share")
    assert read("a.evf", download(player, "save-evf")).path == pytest.approx(13, abs=0.3)
    player.open().press("records", "statistics")
    player.unfold("#listing")
    player.find("#games button").click()
    assert metrics(player)["path"] == pytest.approx(13, abs=0.1)
    player.unfold("#review-more")
    player.find("#draw-path").check()
    player.find("#scrubber").press("End")
    corners = player.find("#trace polyline").get_attribute("points").split()
    assert len(corners) > 7  # there were only five clicks


def test_an_8_by_8_best_time_is_signed_and_gets_a_row(player):
    player.open("?rows=8&cols=8&mines=10")
    win_ranked(player)
    player.press("go-on")
    player.find("#name").fill("Ada")
    player.press("confirm-name")
    expect(player.find("#small-best:visible")).to_contain_text("Ada")


def test_a_cancelled_import_keeps_what_it_has_done(player):
    files = [{"name": f"{n}.avf", "mimeType": "text/plain", "buffer": replay(n)} for n in range(60)]
    player.open().find("#import").wait_for(state="attached")
    # At the third file, however fast the machine is.
    player.page.evaluate(
        """() => new MutationObserver(([{target}]) => target.textContent.includes(": 2 of")
            && document.querySelector("#import [data-action=cancel]").click()
        ).observe(document.querySelector("#import-status"), {childList: true})"""
    )
    player.find("#open-file").set_input_files(files)
    expect(player.find("#import-status")).to_have_text("The import was cancelled. 3 games added.")
    player.reload().press("records", "statistics")
    player.find("#stats-source").select_option("imported")
    expect(player.find("#games")).to_have_attribute("data-count", "3")
