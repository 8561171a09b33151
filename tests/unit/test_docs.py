"""The Python examples in the docs run as doctests. Those of one page share their names."""

import doctest

import pytest

from tests.examples import PAGES, examples


def python_examples(page):
    found = examples(page)
    return [(line, text) for language, _, line, text in found if language in ("python", "pycon")]


@pytest.mark.parametrize("page", list(filter(python_examples, PAGES)), ids=lambda page: page.name)
def test_the_python_examples_do_what_they_say(page):
    names, report = {}, []
    for line, text in python_examples(page):
        test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), line)
        assert test.examples, f"line {line}: with no >>> prompt, this example cannot be run"
        doctest.DocTestRunner(verbose=False).run(test, out=report.append, clear_globs=False)
        names = test.globs
    assert not report, "".join(report)


def test_every_prompt_in_the_docs_is_run():
    written = sum(page.read_text("utf-8").count(">>> ") for page in PAGES)
    run = sum(text.count(">>> ") for page in PAGES for _, text in python_examples(page))
    assert run == written > 0
