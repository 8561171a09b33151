"""The ways to places that chance seldom finds. Once there, the monkey goes on at random.

A step is an address (`?…`), a method of the monkey (`.name=argument,…`), or a control (`name=value`).
"""

from itertools import cycle, islice

from .samples import SMALL

# An address brings back its unfinished game, so these ask for a new one.
_BEGINNER = "?level=beginner&noguess=0&guesses=luck new-game"
_LAID = "?layout=*..../...../*..../..... new-game"  # 4 leaves 5 and 15 to open, and 0 is a mine
_BEGIN = ".open=safest"
_WIN = f"{_BEGINNER} .make_room .play_well"
_LOSE = " ".join([".open=riskiest"] * 3)
_LOST = ".open=4 .open=0"
_READ = "task-on task-on task-on"
_HINT = "hint" + " next-hint" * 5
_GAMES = _WIN + f" new-game .play_well new-game .open=40 {_LOSE}" * 3
_OPTIONS = "? options more-options=on"
_NO_BOARD = f"?rows=2&cols=2&mines=1&noguess=1 {_BEGIN}"
_CLASH = "?position=???/141/000&mines=2 see-clash"
_GRADES = ("any", "single", "pair", "deep", "evil")

# By the place that each is for.
ERRANDS = {
    **{f"{kind} game": f"?level=beginner&noguess={kind} .open=40 {_BEGIN}" for kind in _GRADES},
    **{f"{kind} game": f"{SMALL}&guesses={kind} {_BEGIN} {_BEGIN}" for kind in ("fair", "strict")},
    **{theme: f"{SMALL}&theme={theme}" for theme in ("classic", "dark")},
    "no-board": _NO_BOARD,
    "stand-in game": f"{_NO_BOARD} ordinary",
    "daily game": f"?daily=1 {_BEGIN}",
    "copy-result": f"?daily=1 resume {_BEGIN} {_LOSE} back calendar",
    "journey game": f"?stage=30 {_BEGIN}",
    "stars": "?stage=1 .play_well",
    "replay game": f"{_LAID} {_LOST} review review-more=on step-back play-from-here .open=5",
    "name": f"{_WIN} go-on",
    "unsigned times": f"{_WIN} back records",
    "saved-games": f"{_BEGINNER} .open=40 {_LAID} .open=4 ?",
    "undo": f"{_LAID} .open=4 back",
    "Chinese": "?lang=zh",
    "languages": "? language",
    "easy steps": f"{_OPTIONS} easy_steps=on ?level=expert new-game .open=40",
    "pencil marks": f"{_OPTIONS} pencil=on {_LAID} .open=4 suppose-mine .open=0",
    "restarted": f"{_OPTIONS} speed-options=on restart=on {_BEGINNER} .open=40 {_LOSE}",
    "live counter": f"{_OPTIONS} speed-options=on speed=on {_BEGINNER} .open=40",
    "fit-offer": "? .resize=390,660 more reset confirm ?level=expert",
    "slim": f"{_BEGINNER} .resize=660,340 .open=40 {_LOSE}",
    "tip": f"? more reset confirm {_BEGINNER} .tap=40",
    "followed": f"?level=expert&seed=b new-game .resize=390,660 .open=68 {_HINT} follow-hint",
    "progress": f"{_LAID} .open=4 .slow_worker hint",
    "closed sheet": f"{_LAID} .resize=390,660 {_LOST} show-why close-sheet",
    "luck-offer": "? more reset confirm ?layout=*...*../....... .open=2 .open=0",
    "moment tried": f"{_LAID} {_LOST} review try-it .open=5",
    "trace": f"{_LAID} {_LOST} review review-more=on figures=on draw-path=on",
    "link": f"{_LAID} {_LOST} share .follow_link",
    "challenge": f"{_LAID} .open=4 .open=5 .open=15 challenge",
    "race bars": f"? .take_fragment=challenge {_BEGIN}",
    "two replays": "? .take_fragment=reply watch-race",
    "encoding": "? .give_files=gbk.avf",
    "lesson answered": f"?lesson=1-2 task-skip {_BEGIN}",
    "puzzle solved": f"?puzzle=1 {_BEGIN}",
    "puzzle failed": "?puzzle=deep .open=riskiest",
    "supposition": f"?lesson=deep {_READ} .open=12 {_READ} mode .open=12 task-on",
    "rush lost": "?puzzle=rush" + " .open=riskiest task-on" * 3,
    "rush over": f"?puzzle=rush {_BEGIN} .run_out_of_time",
    "drill": f"{_BEGINNER} .make_room .open=40 {_LOSE} back learn drills",
    "weakest": f"{_GAMES} ? learn",
    "clash": _CLASH,
    "editor's clash": f"{_CLASH} edit",
    "analysis": "?position=1?/??/??&mines=2",
    "waiting": "? .give_files=position.txt pasted-mines=3 .slow_worker open-text",
    "picture question": "? .give_picture=blotted.png",
    "picture refused": "? .give_picture=clutter.png",
    "pool": "? .make_room .give_files=0.avf,1.avf,2.avf see-imported stats-more=on pool=on",
    "coach": f"{_GAMES} ? records statistics",
    "restore": "? more backup .open_download",
    "before-home": f"{_LAID} {_LOST} back more",
    "after-home": "? more reset confirm ?",
    "room offered": f"{_LAID} .make_room {_LOST} .full_database=on new-game {_LOST} ?",
    "superseded": f"{_LAID} .open=4 .newer_tab back",
}


def errands(seed, visits):
    """Each one's steps, for ever. Tours begin at different ones, and pass over where they have been."""
    for place in islice(cycle(ERRANDS), 17 * seed, None):
        if not visits[place] or all(visits[other] for other in ERRANDS):
            yield ERRANDS[place].split()
