"""The hand that moves `lobby.clock`: a file of seconds that every process adds to the time."""


class Clock:
    def __init__(self, path):
        self.path = path
        self.ahead = 0.0
        self.advance(0)

    def advance(self, seconds):
        self.ahead += seconds
        draft = self.path.with_suffix(".draft")
        draft.write_text(str(self.ahead))
        draft.replace(self.path)  # a reader never sees half a file
