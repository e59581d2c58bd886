"""Friends: asking for a friendship, where friends are, and the score between two people."""
