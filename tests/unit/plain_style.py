"""Values as they are written where there is no browser to ask."""


def plain_style(kind, text):
    return text + "%" if kind == "percent" else text.replace("\n", "; ")
