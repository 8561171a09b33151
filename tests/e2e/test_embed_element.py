"""What <minesweeper-game> sends, heard by a stand-in for the game."""

GAME = b"""<link rel="icon" href="data:,"><script>
onmessage = ({ data }) => parent.sent.push(data);
parent.postMessage({ source: "minesweeper", type: "ready" }, "*");
</script>"""
PAGE = b"""<link rel="icon" href="data:,"><script>sent = []</script><script src="embed.js"></script>
<minesweeper-game lang="zh" theme="dark"></minesweeper-game>"""


def test_a_removed_look_is_sent_as_empty(visit, serve, site):
    server = serve({"index.html": GAME, "page.html": PAGE, "embed.js": site["embed.js"]})
    page = visit().page
    page.goto(server.url + "page.html")
    for count, name in enumerate(("lang", "theme"), 1):
        page.locator("minesweeper-game").evaluate(
            "(game, name) => game.removeAttribute(name)", name
        )
        page.wait_for_function("count => sent.length >= count", arg=count)
    envelope = {"target": "minesweeper", "version": 1, "type": "configure"}
    assert page.evaluate("sent") == [envelope | {"lang": ""}, envelope | {"theme": ""}]
