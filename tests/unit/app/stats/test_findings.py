from minesweeper.app.game.setup import level_setup
from minesweeper.app.stats import findings, trends
from minesweeper.app.stats.query import narrowed, wins_like
from tests.unit.app.fakes import Page, nothing, run
from tests.unit.app.stats.test_importing import imported, replay


def game(n, result="won", loss=None, **patterns):
    summary = {"id": f"g{n}", "result": result, "kept": True}
    summary |= {"left": 20 + n, "right": 0, "chord": 0, "effective": 20, "zini": 15}
    return summary, {"loss": loss, "counts": [0] * 4, "patterns": patterns}


def test_too_few_games_give_no_finding():
    patterns = {"single": (50, 0, 50, 200), "deep": (50, 9, 50, 900)}
    assert findings.findings([game(n, "lost", "provable-mine", **patterns) for n in range(4)]) == []


def test_losses_are_put_down_to_their_causes_and_unjudged_ones_to_none():
    verdicts = ["worse-guess"] * 3 + [
        "needless-guess",
        "unavoidable-guess",
        "best-guess",
        "unknown",
    ]
    (found,) = findings.findings([game(n, "lost", loss) for n, loss in enumerate(verdicts)])
    assert found.sentences == [["finding.losses", {"n": 6, "mistakes": 1, "guesses": 3, "luck": 2}]]
    assert (found.pattern, found.replay) == ("guess", "g2")


def test_the_weakest_pattern_the_slowest_and_the_clicks_come_with_their_evidence():
    studied = [
        game(
            n,
            single=(30, 0, 30, 200),
            pair=(10, 1, 10, 1000 if n < 3 else 600),
            deep=(1, 1, 1, 5000),
        )
        for n in range(6)
    ]
    weakest, pace, clicks = findings.findings(studied)
    assert (weakest.pattern, weakest.sentences[0][1]["n"], weakest.sentences[0][1]["times"]) == (
        "pair",
        6,
        60,
    )
    assert (pace.pattern, pace.sentences[1][1]) == ("pair", {"earlier": "1.00", "later": "0.60"})
    # `deep` is slower and goes wrong more, but came up too seldom: the findings must say so.
    assert [finding.sentences[0][1]["least"] for finding in (weakest, pace)] == [20, 20]
    assert clicks.sentences == [
        ["finding.clicks", {"n": 6, "clicks": "22.5", "zini": "15.0"}],
        ["finding.idle", {"percent": "11"}],
    ]
    assert clicks.replay == "g5"


def test_the_coach_and_the_charts_take_one_player_s_games():
    page, every = Page(), {"where": []}
    imported(page, *[replay(n, b"Bo" if n % 3 else b"Ann") for n in range(7)])
    games = page.collection(is_imported=True)
    last = run(trends.leading_game(games, every))
    query = narrowed(every, player=last["player"])
    wins = run(trends.latest(games, wins_like(last, query, False), nothing))
    studied = run(findings.study(games, query, nothing))
    assert [win["ms"] for win in wins] == [each["ms"] for each, _ in studied] == [1250, 1280, 1310]


def test_an_average_needs_all_its_wins():
    wins = [{"seconds": n, "bbbv_per_second": 2, "ioe": 1} for n in range(1, 8)]
    assert trends.averages(wins, 5) == ["5.00", "2.00", "1.00", ""]
    assert trends.averages(wins, 12) == [""] * 4


def test_trends_take_only_comparable_wins_and_unranked_ones_if_asked():
    page = Page()
    page.play(ms=2000)
    page.play(won=False)
    page.play(level_setup("expert"))
    page.start(level_setup("intermediate"))
    page.table.assist()
    page.end(ms=3000)
    games, every = page.collection(), {"where": []}
    (last,) = run(games.page(every, 0, 1))[1]
    for ranked_only, seconds in ((True, [2]), (False, [2, 3])):
        wins = run(trends.latest(games, wins_like(last, every, ranked_only), nothing))
        assert [win["seconds"] for win in wins] == seconds
