"""Games as they travel: the community's files, pasted text, links and CSV.

Nothing is imported here, so that opening a link does not load every reader. Whatever is refused
raises `InputError`. Readers of replays are generators that yield between slices of work.
"""
