"""Ratings for solvers and puzzles: a first answer is a game between the two, rated by OpenSkill."""

from typing import NamedTuple

from openskill.models import PlackettLuce

MODEL = PlackettLuce()
FIRST_RATING = 1000
SCALE = 40

# A new puzzle's mean, by its difficulty. That tells something, so it is surer than a new player.
PUZZLE_MUS = (20.0, 24.0, 28.0, 32.0)
PUZZLE_SIGMA = 6.0


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def value(self) -> int:
        """The mean, unlike on the leaderboards: so equal numbers are an even chance to solve."""
        return round(FIRST_RATING + SCALE * (self.mu - MODEL.mu))


def first_skill(difficulty: int) -> Skill:
    return Skill(PUZZLE_MUS[difficulty], PUZZLE_SIGMA)


def after_answer(solver: Skill, puzzle: Skill, is_right: bool) -> tuple[Skill, Skill]:
    teams = [[MODEL.rating(*solver)], [MODEL.rating(*puzzle)]]
    (person,), (problem,) = MODEL.rate(teams, ranks=[1.0, 2.0] if is_right else [2.0, 1.0])
    return Skill(person.mu, person.sigma), Skill(problem.mu, problem.sigma)
