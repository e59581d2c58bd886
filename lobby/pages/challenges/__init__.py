"""The pages for challenging and blocking people."""
