"""Everywhere that a long run of the monkey must have been."""

_SCREENS = "menu records options more name result calendar learn statistics game replay analysis lesson puzzle"
_PARTS = "share hint chances verdict why figures editor clash no-board review moment"
_PARTS += " followed luck-offer stars invitation race picture progress encoding analysis task"
_PARTS += " lesson-link findings transport"
_FOLDS = "custom more-options speed-options luck review-more stats-more listing pool"
_DIALOGS = "confirm paste duel picture-dialog"
_NOTES = "paused cheer tip restarted fit-offer waiting weakest saved-games undo copy-result pencil"
_NOTES += " par trace imported-bests before-home after-home"
_GAME = "html[data-screen=game] "

# By what is then visible.
SELECTORS = {
    **{name: f"html[data-screen={name}] main" for name in _SCREENS.split()},
    **{name: f"[data-part={name}]" for name in _PARTS.split()},
    **{name: f"#{name}[open]" for name in f"{_FOLDS} {_DIALOGS}".split()},
    **{name: "#" + name for name in _NOTES.split()},
    **{name: f"html[data-theme={name}] main" for name in ("aero", "classic", "dark")},
    **{name: f"#stage[data-{name}] #panel" for name in ("sheet", "beside", "above", "slim")},
    "closed sheet": "[data-action=open-sheet]",
    "turned": "#stage[data-turned] #field",
    "flag mode": "[data-action=mode][aria-pressed=true]",
    "ending": "[data-with=ending]",
    "Chinese": "html[lang^=zh] main",
    "unsigned times": "#unsigned button",
    "editor's clash": "#edit-fault[data-say*=clash]",
    "won": _GAME + "#field[data-status=won]",
    "lost": _GAME + "#field[data-status=lost]",
    "pencil marks": "#field [data-pencil]",
    "live counter": "#counter",
    "moment tried": "#moment[data-result]",
    "lesson answered": "html[data-screen=lesson] #task[data-result]",
    "puzzle solved": "html[data-screen=puzzle] #task[data-result=right]",
    "puzzle failed": "html[data-screen=puzzle] #task[data-result=wrong]",
    "drill": "#task-heading[data-say*='task.drill']",
    "own games": "#statistics[data-source=mine] #games tr",
    "imported games": "#statistics[data-source=imported] #games tr",
    "filters": "[data-action=clear-filters]",
    "coach": "#findings li",
    "import": "#import[data-state=done]",
    "languages": "#language",
    "storage warning": "#unkept",
    "room offered": "[data-action=make-room]",
    "superseded": "[data-action=reload]",
    "proof": "#field [data-region]",
    "supposition": "#field [data-supposed]",
    "path": "#lessons [data-stage]",
    "rush": "#rush",
    "rush lost": "#rush[data-lives='0']",
    "rush over": "#task-words[data-say*='rush.result']",
    "challenge": "[data-named] #challenger",
    "race bars": "#rival",
    "reply": "#duel #race",
    "two replays": "#twins",
    "picture refused": "#picture[data-read=refused]",
    "picture question": "#picture-question",
}
_KINDS = "classic custom any single pair deep evil fair strict daily replay stand-in journey race"
# These the monkey notes as it does them.
_DEEDS = ["help", "restore", "reset", "link"]
PLACES = [*SELECTORS, *(kind + " game" for kind in _KINDS.split()), "easy steps", "backup", *_DEEDS]


def places_of(before, seen):
    saved = seen["download"] if seen["download"] != before["download"] else None
    places = seen["places"] + ["backup"] * (saved or "").endswith(".json")
    if not (seen["screen"] == "game" and seen["status"] == "playing" and seen["save"]):
        return places
    setup = seen["save"]["setup"]
    names = {"daily": "daily", "stage": "journey", "race": "race"}
    named = next((name for field, name in names.items() if setup.get(field)), "")
    kind = setup["origin"] or named or setup["guesses"] or setup["noguess"]
    is_level = (setup["cols"], setup["mines"]) in ((9, 10), (16, 40), (30, 99))
    game = (kind or ("classic" if is_level else "custom")) + " game"
    return [*places, game, *["easy steps"] * bool(seen["easy_steps"])]
