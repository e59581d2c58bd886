"""What the features' own views share."""
