"""Steps a second of the vector environment on one core, observations and masks included.

Every seat is a learner that picks evenly among its legal actions. The actions are picked in a first
run; the timed runs repeat them, so the figure holds no policy's time.
"""

from time import perf_counter

import numpy as np
from numpy.typing import NDArray

import harness
from movewright import rl
from movewright.core.registry import ENGINE_GAMES


def random_actions(masks: NDArray[np.int8], rng: np.random.Generator) -> NDArray[np.intp]:
    tables, actions = np.nonzero(masks.view(np.bool_))
    starts = np.searchsorted(tables, np.arange(len(masks) + 1))
    return actions[rng.integers(starts[:-1], starts[1:])]


def rehearse(envs: rl.VectorEnv, steps: int, seed: int) -> tuple[list[NDArray[np.intp]], rl.Batch]:
    """The actions of each step, and where they lead."""
    rng, batch = np.random.default_rng(seed), envs.reset(seed)
    script, games = [], 0
    for _ in range(steps):
        script.append(random_actions(batch.action_mask, rng))
        batch = envs.step(script[-1])
        harness.check(bool((batch.offender < 0).all()), "every action in a mask is legal")
        games += int(batch.ended.sum())
    print(f"{steps:,} steps at each of {envs.tables:,} tables finish {games:,} games")
    return script, batch


def main() -> None:
    parser = harness.new_parser(__doc__)
    parser.add_argument("game", choices=ENGINE_GAMES, nargs="?", default="qwirkle")
    parser.add_argument("--tables", type=harness.count, default=1024)
    parser.add_argument("--steps", type=harness.count, default=1000, help="at each table")
    parser.add_argument("--players", type=harness.count, default=2)
    parser.add_argument("--rounds", type=harness.count, default=5)
    parser.add_argument("--planes", action="store_true")
    parser.add_argument("--core", type=int)
    options = parser.parse_args()
    core = harness.pin_to_core(options.core)

    def new_envs(*, reuse_arrays: bool) -> rl.VectorEnv:
        return rl.vector_env(
            options.game,
            options.tables,
            players=options.players,
            planes=options.planes,
            reuse_arrays=reuse_arrays,
        )

    script, expected = rehearse(new_envs(reuse_arrays=False), options.steps, options.first_seed)
    rates: dict[bool, list[float]] = {False: [], True: []}
    for _ in range(options.rounds):
        for reuse_arrays, samples in rates.items():
            envs = new_envs(reuse_arrays=reuse_arrays)
            batch = envs.reset(options.first_seed)
            start = perf_counter()
            for actions in script:
                batch = envs.step(actions)
            samples.append(options.tables * options.steps / (perf_counter() - start))
            is_same = np.array_equal(batch.observation, expected.observation)
            harness.check(is_same, "the same actions lead to the same observations")

    print(f"Medians (quartiles) of {options.rounds} runs, {core}")
    for reuse_arrays, samples in rates.items():
        print(f"{reuse_arrays=}: {harness.median_of(samples):,.0f} steps/s")


if __name__ == "__main__":
    harness.run(main)
