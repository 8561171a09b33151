"""URL parameters, which the embed messages share."""

from ...engine.board import board_from_layout
from ...engine.dates import clock_ms
from ...engine.errors import InputError
from ...engine.grid import DAILY_START, LEVELS
from ...engine.record import RULES
from .settings import THEMES
from .setup import Setup, board_setup, custom_setup, level_setup
from .setup_fields import GRADES

SIZES = ("rows", "cols", "mines")
BOARD_PARAMETERS = SIZES + ("level", "layout", "seed", "noguess", "guesses", "daily", "stage")
_LEVEL_ALIASES = {"easy": "beginner", "medium": "intermediate", "hard": "expert"}
_EARLIEST_ZONE_MS = 14 * 3_600_000  # ahead of UTC


def refusal(name: str, cause: InputError | None = None) -> InputError:
    """An error that names the parameter and what it accepts."""
    return InputError(
        "error.parameter",
        name=name,
        accepts=["accepts." + name, {}],
        cause=[cause.key, cause.details] if cause else "",
    )


def size_refusal(error: InputError) -> InputError:
    """For an error of `typed_size`."""
    return refusal(str(error.details["field"]), InputError("error.range", **error.details))


def theme_of(text: str) -> str:
    if _keyword(text) not in THEMES:
        raise refusal("theme")
    return _keyword(text)


def setup_of(
    parameters: dict[str, str], today: str, usual_noguess: str, now_ms: int = 0
) -> Setup | None:
    """The board that the parameters describe, if they describe one.

    `usual_noguess` is the player's option for luck, which may be a rule for guesses too.
    `now_ms`, since 1970, tells which dates after the player's own have begun somewhere.
    """
    if not any(name in parameters for name in BOARD_PARAMETERS):
        return None
    if _switch(parameters.get("daily", "")) == "0":
        parameters = {name: text for name, text in parameters.items() if name != "daily"}
    # A layout has its own size, and needs none of the parameters that give one.
    setup = _sized({} if "layout" in parameters else parameters)
    noguess = _noguess(parameters["noguess"]) if "noguess" in parameters else None
    guesses = _keyword(parameters.get("guesses", "luck"))
    rule = guesses if guesses in RULES else ""
    if guesses != (rule or "luck"):
        raise refusal("guesses")
    if rule and (noguess or "daily" in parameters):
        raise InputError(
            "error.conflict", first="guesses", second="noguess" if noguess else "daily"
        )
    if "layout" in parameters:
        if noguess or "daily" in parameters:
            raise InputError(
                "error.conflict", first="layout", second="noguess" if noguess else "daily"
            )
        setup = _fixed(parameters["layout"])
        setup.guesses = rule
        _check_agreement(setup, parameters)
    elif "daily" in parameters:
        setup = daily_setup(_date(parameters["daily"], today, now_ms))
    else:
        setup.seed = parameters.get("seed")
        # A seed must give everyone the same mines, whatever their options.
        usual = usual_noguess if setup.seed is None else ""
        is_overruled = ("guesses" if usual in RULES else "noguess") in parameters
        setup.set_luck(rule or noguess or ("" if is_overruled else usual))
    setup.from_url = not setup.daily  # a day has one board, however it is reached
    return setup


def is_link(fragment: str) -> bool:
    """Whether an address's fragment is meant as one of ours, whole or not."""
    begins_right = fragment.lower().startswith("board") or fragment.lower().startswith("replay")
    return begins_right and ("=" in fragment or "%" in fragment)


def daily_setup(date: str) -> Setup:
    setup = level_setup("intermediate")
    setup.daily, setup.start = date, DAILY_START
    return setup


def _keyword(text: str) -> str:
    return text.strip().lower()


def _switch(text: str) -> str:
    """A page's templates write `true` and `false`."""
    return {"true": "1", "false": "0"}.get(_keyword(text), _keyword(text))


def _sized(parameters: dict[str, str]) -> Setup:
    level = _keyword(parameters.get("level", "beginner"))
    level = _LEVEL_ALIASES.get(level, level)
    if level not in LEVELS:
        raise refusal("level")
    if not any(name in parameters for name in SIZES):
        return level_setup(level)
    defaults = [str(size) if "level" in parameters else "" for size in LEVELS[level]]
    try:
        return custom_setup(*[parameters.get(name, size) for name, size in zip(SIZES, defaults)])
    except InputError as error:
        raise size_refusal(error)


def _noguess(text: str) -> str:
    grade = _switch(text)
    if grade == "0":
        return ""
    if grade not in GRADES + ("1", "evil"):
        raise refusal("noguess")
    return "any" if grade == "1" else grade


def _fixed(text: str) -> Setup:
    for separator in "\r\n,;|":
        text = text.replace(separator, "/")
    rows = [row.split() for row in text.split("/") if row.strip()]
    # With no other separator, spaces part rows rather than cells.
    spaced_rows = len(rows) == 1 and len(rows[0][0]) > 1
    layout = rows[0] if spaced_rows else ["".join(row) for row in rows]
    try:
        return board_setup(board_from_layout(layout))
    except InputError as error:
        raise refusal("layout", error)


def _check_agreement(fixed: Setup, parameters: dict[str, str]) -> None:
    """Sizes given beside a layout are ignored if they are whole, and must agree if they are not."""
    given = {name: parameters[name] for name in SIZES + ("level",) if name in parameters}
    if "level" in given or len(given) == len(SIZES):
        _sized(given)
        return
    for name, size in zip(SIZES, (fixed.rows, fixed.cols, fixed.mines)):
        if given.get(name, str(size)).strip() != str(size):
            raise InputError("error.conflict", first="layout", second=name)


def _date(text: str, today: str, now_ms: int) -> str:
    date = today if _switch(text) == "1" else _keyword(text)
    midnight = clock_ms(date + " 00:00:00") if len(date) == len(today) else None
    if midnight is None or (date > today and midnight > now_ms + _EARLIEST_ZONE_MS):
        raise refusal("daily")
    return date
