"""Where a stand-in moves its pawn."""

from ecs import View
from systems.techne.board import Board
from systems.techne.moving import Go, routes, wants
from systems.techne.progress import Progress
from systems.techne.teams import teams_in

_WORTH_IN_STEPS = {"card": 0, "trophy": 0, "steps": 1, "throw": 2, "jump": 3}


def best_move(view: View) -> Go:
    """To a Station that it needs; else near one, or to a reward that leads to one."""
    board, progress = view.resource(Board), view.resource(Progress)
    team = teams_in(view)[progress.team]
    goals = [board.steps_from(s) for s in range(len(board.spaces)) if wants(team, board, s)]

    def cost(space: int) -> tuple[bool, int]:
        steps = min(goal[space] for goal in goals)
        worth = _WORTH_IN_STEPS[board.spaces[space].reward] if progress.way == "throw" else 0
        return steps > 0, steps - worth

    return Go(min(view.derive(routes), key=cost))
