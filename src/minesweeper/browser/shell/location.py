"""Where the links that a player shares lead."""

import js


def page_address() -> str:
    """With no parameters and no fragment."""
    return str(js.location.origin + js.location.pathname)
