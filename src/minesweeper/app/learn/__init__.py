"""The course, puzzles and drills. Nothing here touches the records of games."""
