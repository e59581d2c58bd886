"""What the scripts are made of. None of it is installed with the package."""
