"""Deforms a triangle from frame to frame, and looks at the boxes that are invalidated."""

from dataclasses import dataclass

from exercise.bench import Bench, criterion, require

SAMPLED, STATIC = 1, 2
DANCE = 6  # frames, after the first
REST = 9  # frames; the driver promotes a caster after 4


@dataclass
class Step:
    vertices: list[list[float]]  # in the world
    is_static: bool
    boxes: list[list[float]]  # layers, centre, reach

    def layers_at(self, point: list[float]) -> int:
        layers = 0
        for box in self.boxes:
            if all(abs(p - c) <= reach + 1e-3 for p, c, reach in zip(point, box[1:4], box[4:])):
                layers |= int(box[0])
        return layers


def dance(bench: Bench, stride: float = 0) -> list[Step]:
    """The triangle reaches far out and draws back by turns, and then holds its last pose."""
    pick = bench.random.uniform
    start, text, placed = pick(-20, 20), "", []
    for frame in range(1 + DANCE + REST):
        if frame <= DANCE:
            x, arm = start + stride * frame, pick(0.3, 0.6) if frame % 2 else pick(2, 3)
            pose = [[0.0, 0.0, 0.0], [arm, pick(1, 2), 0.2], [-0.2, pick(1, 2), -arm]]
        text += " ".join(str(value) for vertex in [[x], *pose] for value in vertex) + "\n"
        placed.append([[vertex[0] + x, *vertex[1:]] for vertex in pose])
    lines = [line.split() for line in bench.drive(text).splitlines()]
    require(len(lines) == len(placed), "Your code prints something. Take that out.")

    steps = [Step(placed[0], True, [])]
    for vertices, (static, *words) in zip(placed[1:], lines[1:]):
        require(words != ["all"], "One character makes every page of every map dirty.")
        boxes = [list(map(float, box)) for box in zip(*[iter(words)] * 7)]
        steps.append(Step(vertices, static == "1", boxes))
    return steps


def require_covered(steps: list[Step], frames_ago: int, consequence: str) -> None:
    for frame in range(1, DANCE + 1):
        for vertex in steps[frame - frames_ago].vertices:
            require(
                steps[frame].layers_at(vertex) & SAMPLED != 0,
                f"In frame {frame}, no box holds the vertex at {[round(v, 2) for v in vertex]}, "
                f"so {consequence}.",
            )


@criterion(3, "The shadow of a new pose appears")
def new_pose(bench: Bench) -> None:
    require_covered(dance(bench), 0, "the shadow of the new pose is not drawn there")


@criterion(4, "The shadow of the old pose vanishes, on the spot and on the move")
def old_pose(bench: Bench) -> None:
    for stride in (0, 0.7):
        steps = dance(bench, stride)
        require_covered(steps, 1, "the shadow of last frame's pose stays there")
        gone = all(steps[1].layers_at(vertex) & STATIC for vertex in steps[0].vertices)
        require(gone, "The pose in which the character stood still stays in the static layer.")


@criterion(3, "A dancer costs what any mover does, and nothing at rest")
def cost(bench: Bench) -> None:
    steps = dance(bench)
    for frame, step in enumerate(steps[2:DANCE], 2):
        require(not step.is_static, f"In frame {frame} of its dance, the character is static.")
        redraws = any(int(box[0]) & STATIC for box in step.boxes)
        require(not redraws, f"Frame {frame} of the dance redraws the static layer.")
        wide = any(reach > 5 for box in step.boxes for reach in box[4:])
        require(not wide, f"In frame {frame}, a box is far larger than the character.")
    require(not steps[DANCE + 2].boxes, "A character that holds its pose still invalidates pages.")
    require(steps[-1].is_static, "A character that has stopped is never promoted.")
