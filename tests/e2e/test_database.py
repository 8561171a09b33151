"""The host's IndexedDB, driven by itself with the tables of this release and of later ones."""

import json

import pytest

from tools.paths import WEB
from tools.site.minify import minified

STEP_1 = {"games": ["db", 1]}
STEP_3 = STEP_1 | {"drills": ["db", 2], "imports": ["db", 3]}
ROW = ["a", "classic/expert", 5, 1]


@pytest.fixture
def tab(visit, serve):
    script = minified(WEB / "scripts/host-extras/main.js")
    page = f'<link rel="icon" href="data:,"><script>minesweeperHost = {{}}; {script}</script>'
    context = visit().page.context
    url = serve({"index.html": page.encode()}).url

    def open_tab(tables, setup=""):
        page = context.new_page()
        page.goto(url)
        page.evaluate(setup + ";minesweeperHost.declareTables('" + json.dumps(tables) + "')")
        call = "([name, values]) => minesweeperHost.database(name, JSON.stringify(values))"

        def database(name, *values):
            return page.evaluate(call, [name, values])

        database.page = page
        return database

    return open_tab


def test_an_upgrade_takes_every_step_and_an_older_tab_goes_on_writing(tab):
    older = tab(STEP_1)
    older("put", {"games": [ROW]})
    # A full disk, or a closed tab, aborts the upgrade at its last step.
    failing = """const make = IDBDatabase.prototype.createObjectStore;
        IDBDatabase.prototype.createObjectStore = function (name, options) {
            const table = make.call(this, name, options);
            if (name == "imports") queueMicrotask(() => table.transaction.abort());
            return table;
        }"""
    assert tab(STEP_3, failing)("get", "games", "a") == ""
    newer = tab(STEP_3)
    assert newer("put", {"drills": [ROW], "imports": [ROW]}) == "null"
    assert older("put", {"games": [["b", *ROW[1:]]]}) == "null"
    assert json.loads(newer("after", "games", "", 9)) == [ROW, ["b", *ROW[1:]]]


def test_a_backup_that_does_not_fit_leaves_every_database_as_it_was(tab):
    tables = {"games": ["history", 1], "figures": ["figures", 1], "imported": ["imported", 1]}
    # As on a full disk, a transaction is aborted after its writes were accepted.
    filling = """const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value) {
            const request = put.call(this, value);
            if (this.name == window.full) request.onsuccess = () => this.transaction.abort();
            return request;
        };
        IDBTransaction.prototype.commit = () => {}"""
    database = tab(tables, filling)
    database("put", {name: [ROW] for name in tables})
    theirs = [["a", "classic/expert", 6, 1], ["b", *ROW[1:]]]
    storing = """async ([backup, full]) => {
        window.full = full;
        return (await minesweeperHost.openBackup(new Blob([backup]))).store(() => {});
    }"""
    backup = json.dumps(dict.fromkeys(tables, theirs))
    for full, reply, rows in [(name, "false", [ROW]) for name in tables] + [("", "true", theirs)]:
        assert database.page.evaluate(storing, [backup, full]) == reply
        assert [json.loads(database("after", name, "", 9)) for name in tables] == [rows] * 3
