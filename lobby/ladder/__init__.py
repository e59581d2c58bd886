"""The ladder of computer characters, and badges for feats."""
