"""The entry point that index.html runs."""

from .dom import host, report
from .page import Page


def start() -> None:
    try:
        Page().start()
    except Exception as error:
        host.fail()
        report(error)
