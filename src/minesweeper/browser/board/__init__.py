"""The stage, the field and their input, for whichever scene is on them."""
