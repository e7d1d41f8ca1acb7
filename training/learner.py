"""Gradient descent with AdamW, which can be stopped and taken up again."""

from pathlib import Path

import numpy as np
import torch

from model import Losses, Model
from samples import Batch, Samples

BATCH = 512
# How much an error in the value counts beside one in the policy.
VALUE_WEIGHT = 8.0
WEIGHT_DECAY = 0.01
# The rate rises over these steps, while Adam's means settle.
WARM_UP = 100
STEPS_BETWEEN_SAVES = 1000

# Compiled for one thread, the sums over cells and lines become plain vector loops, which is five times as quick.
COMPILER_OPTIONS = {
    "cpp.enable_tiling_heuristics": False,
    "assert_indirect_indexing": False,
}


class Learner:
    def __init__(self, checkpoint: Path, weights: Path | None) -> None:
        """Starts from the checkpoint. If there is none yet, it starts from `weights`, or else from random ones."""
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(0)
        self.checkpoint = checkpoint
        self.model = Model()
        if weights is not None:
            self.model.load(weights.read_bytes())
        self.optimiser = torch.optim.AdamW(
            self.model.parameters(),
            betas=(0.9, 0.99),
            weight_decay=WEIGHT_DECAY,
            fused=True,
        )
        self.compiled = torch.compile(self.model, options=COMPILER_OPTIONS)
        # The generation that it has last learnt from, and the steps that it has taken there.
        self.progress = (0, 0)
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            self.model.load_state_dict(saved["model"])
            self.optimiser.load_state_dict(saved["optimiser"])
            self.progress = saved["progress"]

    def learn(self, generation: int, samples: Samples, steps: int, rate: float) -> None:
        """Takes the steps that are left of a generation's, at a rate that falls from `rate` to nothing."""
        for step in range(self.progress[1] if self.progress[0] == generation else 0, steps):
            self.optimiser.param_groups[0]["lr"] = rate * min((step + 1) / WARM_UP, 1 - step / steps)
            batch = samples.batch(np.random.default_rng([generation, step]).integers(len(samples), size=BATCH))
            losses = self.losses(batch)
            self.optimiser.zero_grad()
            (VALUE_WEIGHT * losses.value + batch.policy_weight * losses.policy).mean().backward()
            self.optimiser.step()
            self.progress = (generation, step + 1)
            if (step + 1) % STEPS_BETWEEN_SAVES == 0 or step + 1 == steps:
                self.save()

    def mean_losses(self, samples: Samples) -> tuple[float, float]:
        """Of the value and of the policy."""
        value = policy = weight = 0.0
        for start in range(0, len(samples), BATCH):
            # The compiled model takes only whole batches, so the last is filled up, and the extra losses dropped.
            batch, count = (
                samples.batch(np.arange(start, start + BATCH) % len(samples)),
                len(samples) - start,
            )
            losses = self.losses(batch)
            value += losses.value[:count].sum().item()
            policy += (batch.policy_weight * losses.policy)[:count].sum().item()
            weight += batch.policy_weight[:count].sum().item()
        return value / len(samples), policy / weight

    def losses(self, batch: Batch) -> Losses:
        for tensor in batch.of_varying_length():
            torch._dynamo.mark_dynamic(tensor, 0)
        losses: Losses = self.compiled(self.model.tables(), batch)
        return losses

    def save(self) -> None:
        state = {
            "model": self.model.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "progress": self.progress,
        }
        unfinished = self.checkpoint.with_suffix(".part")
        torch.save(state, unfinished)
        unfinished.replace(self.checkpoint)
