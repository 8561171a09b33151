"""Games as they travel: the community's files, pasted text, links and CSV.

Nothing is imported here, so that opening a link does not load every reader. Whatever is refused
raises `InputError`. Long work is a generator that yields its progress, from 0 to 1, between slices.
"""
