"""The page itself: the DOM, the host shim, tasks, words, screens and loading."""
