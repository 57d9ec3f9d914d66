"""Which of verl's workers, trainers and pools a job runs. Most rules turn on these."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from rldoctor.frameworks.verl.gather import module_of
from rldoctor.frameworks.verl.trees import ACTOR, ENGINES, MODEL, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_STOCK_ENTRY = re.compile(
    r"(verl\.trainer\.main_ppo(_sync)?|verl_speco\.main|fully_async_policy\.fully_async_main|one_step_off_policy\.\w+)$"
)
_RECIPE_ENTRY = re.compile(r"\brecipe\.(\w+)\.(?:src\.)?(?:main_\1|main_ppo|fully_async_main)$")


class Setup:
    """Nothing is cached, so that each use records the settings that it rests on."""

    def __init__(self, job: Job) -> None:
        self.job, self.get, self.get_or = job, job.settings.get, job.settings.get_or

    def at(self, versions: str) -> bool:
        return self.job.runs("verl", versions)

    def knows(self, key: str) -> bool:
        """Whether the release's YAML has the key, whatever the user added."""
        return key in self.job.schema.defaults and key not in self.job.schema.undeclared

    def first_known(self, *keys: str) -> str:
        return next((key for key in keys if self.knows(key)), keys[-1])

    @property
    def engine(self) -> str:
        """The engine whose tree is composed, whatever `strategy` says."""
        return next((name for name in ENGINES if self.job.schema.variant.endswith(name)), "fsdp")

    @property
    def module(self) -> str:
        launch, log = self.job.case.launch, self.job.case.log
        return module_of(launch) if launch else (log and log.entry) or ""

    @property
    def engine_workers(self) -> bool:
        """The workers of engine_workers.py, in place of fsdp_workers.py and megatron_workers.py."""
        if self.at(">=0.8"):
            return True
        return self.at(">=0.7") and self.get_or("trainer.use_legacy_worker_impl") == "disable"

    @property
    def trainer(self) -> str:
        """`v0`, `v1`, `fully_async`, `one_step_off`, or `recipe` for an entry with a training loop of its own."""
        if self.job.schema.variant.startswith("dapo") or not self.stock_entry:
            return "recipe"
        if self.job.settings.has("async_training.staleness_threshold"):
            return "fully_async"
        if self.job.settings.has("rollout.nnodes"):
            return "one_step_off"
        if self.module.endswith("trainer.main_ppo_sync"):
            return "v1"
        return "v1" if self.knows("trainer.use_v1") and self.get("trainer.use_v1") else "v0"

    @property
    def stock_entry(self) -> bool:
        return not self.module or bool(_STOCK_ENTRY.search(self.module))

    @property
    def recipe(self) -> str:
        """The name of the recipe whose entry runs, such as `dapo`; empty for any other entry."""
        if match := _RECIPE_ENTRY.search(self.module):
            return match[1]
        return "dapo" if not self.module and self.job.schema.variant.startswith("dapo") else ""

    @property
    def stock_workers(self) -> bool:
        """Whether the entry is known to run verl's own workers, as the DAPO recipe does around its own loop."""
        return self.stock_entry or self.recipe == "dapo"

    @property
    def v1_mode(self) -> str | None:
        return self.get_or("trainer.v1.trainer_mode", "sync") if self.trainer == "v1" else None

    @property
    def validates(self) -> bool:
        """Whether `validate_config` runs. From 0.6 each entry must call it: DAPO does from 0.7.1."""
        if self.trainer != "recipe":
            return self.trainer != "fully_async"
        return self.at("<0.6") or (self.job.schema.variant.startswith("dapo") and self.at(">=0.7.1"))

    @property
    def rollout_pool(self) -> str | None:
        """The section that sizes the rollout's own GPUs; None where it shares the actor's."""
        if self.job.settings.has("rollout.nnodes"):
            return "rollout"
        return ROLLOUT if self.v1_mode == "separate_async" else None

    @property
    def serves_rollouts(self) -> bool:
        """Whether an agent loop sends requests to servers, in place of calling the engine in the worker."""
        return self.at(">=0.7") or self.get_or(f"{ROLLOUT}.mode") == "async"

    @property
    def has_ref(self) -> bool:
        return self.at("<0.3.1") or bool(self.get_or(f"{ACTOR}.use_kl_loss") or self.kl_in_reward)

    @property
    def kl_in_reward(self) -> bool:
        if self.at("<0.3.1") and not self.job.settings.has("algorithm.use_kl_in_reward"):
            return not self.get_or(f"{ACTOR}.use_kl_loss")
        return bool(self.get_or("algorithm.use_kl_in_reward"))

    @property
    def has_critic(self) -> bool:
        enabled, given = self.get_or("critic.enable"), self.job.settings.given
        if not self.stock_entry and not any(key.startswith(("critic.", "algorithm.adv_estimator")) for key in given):
            return False  # an entry that is told nothing of either chooses its algorithm in its own way
        return bool(self.get("algorithm.adv_estimator") == "gae" if enabled is None else enabled)

    @property
    def has_teachers(self) -> bool:
        return self.knows("distillation.enabled") and bool(self.get("distillation.enabled"))

    @property
    def migrates_reward_keys(self) -> bool:
        """Whether the entry copies the top-level reward keys of 0.7.0 into `reward`."""
        if self.trainer == "fully_async":
            return self.at(">=0.8")
        return self.trainer == "recipe" or (self.trainer == "v0" and self.at("<0.9"))

    def reward_key(self, name: str, old_name: str | None = None) -> str:
        """The key of a reward model's setting that takes effect."""
        old, new = f"reward_model.{old_name or name}", f"reward.reward_model.{name}"
        if not self.knows("reward.reward_model.enable"):
            return old
        return old if self.get_or(old) is not None and self.migrates_reward_keys else new

    def reward(self, name: str, old_name: str | None = None) -> Any:
        return self.get_or(self.reward_key(name, old_name))

    @property
    def has_reward_pool(self) -> bool:
        return bool(self.reward("enable") and self.reward("enable_resource_pool"))

    def lora_key(self, model: str = MODEL) -> str:
        return f"{model}.lora.rank" if self.engine == "megatron" else f"{model}.lora_rank"

    @property
    def ref_in_actor(self) -> bool:
        return bool(self.get_or(self.lora_key()) or self.get_or(f"{MODEL}.lora_adapter_path"))

    def gpus(self, section: str = "trainer") -> int:
        return int(self.get(f"{section}.nnodes") * self.get(f"{section}.n_gpus_per_node"))
