"""What people are told of challenges and rematches. The tables keep the seats themselves."""
