"""verl's keys for the cluster, the batch, the algorithm and the rollout."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.frameworks.binding import Binding, Change, Derived, constant, of_role
from rldoctor.frameworks.derive import long_dtype, short_dtype
from rldoctor.frameworks.releases import satisfies
from rldoctor.frameworks.schema.types import REQUIRED
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, MODEL, ROLLOUT

GROUP_ESTIMATORS = (
    "grpo",
    "rloo",
    "opo",
    "gpg",
    "gdpo",
    "reinforce_plus_plus_baseline",
    "optimal_token",
    "tir_optimal",
)


def at_key(setup: Setup, choose: Callable[[], str], key: str) -> Derived:
    """A concept that is one key's value, where which key depends on other settings."""
    return Derived(lambda: setup.get(choose()), lambda value: changes(setup, {choose(): value}), key)


def changes(setup: Setup, values: dict[str, Any]) -> Sequence[Change]:
    """Refuses keys that this release lacks."""
    for key in values:
        if not setup.job.settings.has(key):
            raise NotApplicable(key)
    return [Change(key, value) for key, value in values.items()]


def bind_job(setup: Setup) -> dict[str, Binding]:
    get, get_or = setup.get, setup.get_or
    prompt, response = _length_key(setup, "prompt"), _length_key(setup, "response")
    return _Rollout(setup).bind() | {
        "cluster.nodes": "trainer.nnodes",
        "cluster.gpus_per_node": "trainer.n_gpus_per_node",
        "cluster.gpus": Derived(lambda: _all_gpus(setup), key="trainer.n_gpus_per_node"),
        "cluster.cpus_per_gpu": Derived(lambda: 3 if setup.at(">=0.7") else 1),
        "cluster.device": Derived(lambda: "npu" if get_or("trainer.device") == "npu" else "gpu", key="trainer.device"),
        "batch.prompts": _prompts(setup),
        "batch.samples_per_prompt": _samples_per_prompt(setup),
        "batch.loader_workers": Derived(
            lambda: get_or("data.dataloader_num_workers", 8 if setup.at(">=0.3") else 0),
            lambda count: _loader_workers(setup, count),
            "data.dataloader_num_workers",
        ),
        "lengths.prompt": prompt,
        "lengths.response": response,
        "lengths.total": Derived(lambda: get(prompt) + get(response), key=response),
        "lengths.images": f"{ROLLOUT}.limit_images",
        "algorithm.estimator": "algorithm.adv_estimator",
        "algorithm.group_baseline": Derived(lambda: _group_baseline(setup), key="algorithm.adv_estimator"),
        "algorithm.kl_coefficient": _kl_coefficient(setup),
        "algorithm.entropy_coefficient": f"{ACTOR}.entropy_coeff",
        "algorithm.learning_rate": f"{ACTOR}.optim.lr",
        "algorithm.filters_groups": Derived(
            lambda: setup.trainer in ("v1", "recipe") and bool(get_or("algorithm.filter_groups.enable")),
            lambda on: changes(setup, {_filter_key(setup): on}),
            "algorithm.filter_groups.enable",
        ),
        "checkpoints.folder": "trainer.default_local_dir",
        "checkpoints.every": Derived(
            lambda: get("trainer.save_freq") if get("trainer.save_freq") > 0 else None,
            lambda steps: [Change("trainer.save_freq", steps or -1)],
            "trainer.save_freq",
        ),
        "checkpoints.keep": "trainer.max_actor_ckpt_to_keep",
        "data.train": "data.train_files",
        "data.validation": "data.val_files",
    }


def _length_key(setup: Setup, part: str) -> str:
    """The rollout's own length follows the data's unless the user set it."""
    own = setup.job.settings.given.get(f"{ROLLOUT}.{part}_length")
    overrides = own and own.origin.kind not in ("log", "paste") and not isinstance(own.value, str)
    return f"{ROLLOUT}.{part}_length" if overrides else f"data.max_{part}_length"


def _all_gpus(setup: Setup) -> int:
    pools = ["trainer", setup.rollout_pool, "distillation" if setup.has_teachers else None]
    gpus = sum(setup.gpus(pool) for pool in pools if pool)
    return gpus + (setup.reward("nnodes") * setup.reward("n_gpus_per_node") if setup.has_reward_pool else 0)


def _prompts(setup: Setup) -> Binding:
    if not setup.job.settings.has("async_training.require_batches"):
        return "data.train_batch_size"
    mini_batch = f"{ACTOR}.ppo_mini_batch_size"
    return Derived(lambda: setup.get(mini_batch) * setup.get("async_training.require_batches"), key=mini_batch)


def _samples_per_prompt(setup: Setup) -> Binding:
    """Agent forks keep `rollout.n` at 1 and repeat each prompt by a key of their own."""
    has = setup.job.settings.has
    keys = [key for key in (f"{ROLLOUT}.n_agent", "env.rollout.n", "agent_grpo.n", f"{ROLLOUT}.n") if has(key)]
    if len(keys) < 2:
        return keys[0] if keys else constant(1)
    own, stock = keys[0], keys[-1]

    def change(samples: int) -> Sequence[Change]:
        return [Change(own, samples), *([Change(stock, 1)] if setup.get(stock) != 1 else [])]

    return Derived(lambda: max(1, setup.get(own)) * setup.get(stock), change, own)


def _loader_workers(setup: Setup, count: int) -> Sequence[Change]:
    if setup.at("<0.4"):
        raise NotApplicable("data.dataloader_num_workers")
    return [Change("data.dataloader_num_workers", count)]


def _group_baseline(setup: Setup) -> bool:
    if not str(setup.get("algorithm.adv_estimator")).startswith(GROUP_ESTIMATORS):
        return False
    return not setup.has_teachers or bool(setup.get("distillation.distillation_loss.use_task_rewards"))


def _kl_coefficient(setup: Setup) -> Derived:
    def key() -> str:
        if setup.get_or(f"{ACTOR}.use_kl_loss") and (setup.get(f"{ACTOR}.kl_loss_coef") or not setup.kl_in_reward):
            return f"{ACTOR}.kl_loss_coef"
        if setup.kl_in_reward:
            return "algorithm.kl_ctrl.kl_coef"
        raise NotApplicable("no KL term is on")

    return at_key(setup, key, f"{ACTOR}.kl_loss_coef")


def _filter_key(setup: Setup) -> str:
    if setup.trainer not in ("v1", "recipe"):
        raise NotApplicable("this trainer filters no groups")
    return "algorithm.filter_groups.enable"


class _Rollout:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def bind(self) -> dict[str, Binding]:
        setup = self.setup
        concepts: dict[str, Binding] = {
            "present": constant(True),
            "model_path": f"{MODEL}.path",
            "backend": Derived(self._name, lambda name: [Change(f"{ROLLOUT}.name", name)], f"{ROLLOUT}.name"),
            "gpus": Derived(lambda: setup.gpus(setup.rollout_pool or "trainer"), key="trainer.n_gpus_per_node"),
            "pool": Derived(lambda: "rollout" if setup.rollout_pool else "trainer"),
            "dtype": Derived(
                lambda: short_dtype(self._get("dtype")),
                lambda name: [Change(f"{ROLLOUT}.dtype", long_dtype(name))],
                f"{ROLLOUT}.dtype",
            ),
            "tp": f"{ROLLOUT}.tensor_model_parallel_size",
            "pp": f"{ROLLOUT}.pipeline_model_parallel_size",
            "dp": f"{ROLLOUT}.data_parallel_size",
            "ep": f"{ROLLOUT}.expert_parallel_size",
            "memory_fraction": f"{ROLLOUT}.gpu_memory_utilization",
            "context_length": Derived(self._context, self._set_context, f"{ROLLOUT}.max_model_len"),
            "batched_tokens": Derived(
                self._batched_tokens,
                lambda tokens: [Change(self._vllm_key("max_num_batched_tokens"), tokens)],
                f"{ROLLOUT}.max_num_batched_tokens",
            ),
            "max_sequences": self._max_sequences(),
            "chunked_prefill": Derived(
                self._chunks_prefill,
                lambda on: changes(setup, {self._vllm_key("enable_chunked_prefill"): on}),
                f"{ROLLOUT}.enable_chunked_prefill",
            ),
            "quantised": Derived(lambda: bool(setup.get_or(f"{ROLLOUT}.quantization")), key=f"{ROLLOUT}.quantization"),
            "eager": Derived(lambda: self._get("enforce_eager"), self._set_eager, f"{ROLLOUT}.enforce_eager"),
            "sleeps": Derived(self._sleeps, self._set_sleeps, f"{ROLLOUT}.free_cache_engine"),
            "sleep_level": Derived(self._sleep_level),
            "temperature": f"{ROLLOUT}.temperature",
        }
        return of_role("rollout", concepts)

    def _get(self, name: str) -> Any:
        return self.setup.get(f"{ROLLOUT}.{name}")

    def _name(self) -> str:
        if (name := self._get("name")) == REQUIRED:
            raise Unknown(f"the rollout engine: set {ROLLOUT}.name")
        return str(name)

    def _vllm_key(self, name: str) -> str:
        if self._get("name") == "sglang":
            raise NotApplicable(name)
        direct = f"{ROLLOUT}.engine_kwargs.vllm.{name}"
        return direct if direct in self.setup.job.settings.given and self.setup.at(">=0.6") else f"{ROLLOUT}.{name}"

    def _context_key(self) -> str | None:
        """None where the release's servers overwrite `max_model_len`."""
        setup, direct = self.setup, f"{ROLLOUT}.engine_kwargs.vllm.max_model_len"
        if direct in setup.job.settings.given and setup.at(">=0.6") and setup.serves_rollouts:
            return direct
        return None if setup.at(">=0.6,<0.7.1") and setup.serves_rollouts else f"{ROLLOUT}.max_model_len"

    def _context(self) -> int:
        job, key = self.setup.job, self._context_key()
        if key and (length := self.setup.get_or(key)):
            return int(length)
        if self.setup.at("<0.7"):
            return job.lengths.total
        if (positions := job.rollout.model.max_positions) is None:
            raise Unknown("the model's context length: pass --model with its folder")
        return positions

    def _set_context(self, length: int) -> Sequence[Change]:
        return changes(self.setup, {self._context_key() or "": length})

    def _max_sequences(self) -> Binding:
        """Before 0.6 the rollout's own key reaches no engine. From 0.4 vLLM's can be set directly."""
        setup, direct = self.setup, f"{ROLLOUT}.engine_kwargs.vllm.max_num_seqs"
        if setup.at(">=0.6"):
            return f"{ROLLOUT}.max_num_seqs"
        if setup.at("<0.4"):
            return constant(None)

        def change(count: int) -> Sequence[Change]:
            if self._get("name") != "vllm" or setup.serves_rollouts:
                raise NotApplicable(direct)
            return [Change(direct, count)]

        return Derived(lambda: setup.get_or(direct), change, direct)

    def _batched_tokens(self) -> int:
        tokens = int(self.setup.get(self._vllm_key("max_num_batched_tokens")))
        raised_by_verl = self.setup.at("==0.9.1") and not self._get("enable_chunked_prefill")
        return max(tokens, self._context()) if raised_by_verl else tokens

    def _chunks_prefill(self) -> bool:
        """These servers leave a false switch out of vLLM's command line, so vLLM's default of on holds."""
        asked = bool(self.setup.get(self._vllm_key("enable_chunked_prefill")))
        return asked or (self.setup.at(">=0.6,!=0.9.1") and self.setup.serves_rollouts)

    def _set_eager(self, eager: bool) -> Sequence[Change]:
        needs_the_cache = not eager and self.setup.at("<0.5") and self._get("name") == "vllm"
        kept = {f"{ROLLOUT}.free_cache_engine": False} if needs_the_cache else {}
        return changes(self.setup, {f"{ROLLOUT}.enforce_eager": eager, **kept})

    def _sleeps(self) -> bool:
        if self.setup.rollout_pool:
            return False
        return not self._sleep_is_a_choice() or bool(self._get("free_cache_engine"))

    def _sleep_is_a_choice(self) -> bool:
        """In between, vLLM from 0.7 and SGLang sleep whatever `free_cache_engine` says."""
        if self.setup.at("<0.2") or self.setup.at(">=0.5"):
            return True
        return otherwise(lambda: satisfies(self.setup.job.package("vllm"), "<0.7"), False)

    def _set_sleeps(self, sleeps: bool) -> Sequence[Change]:
        if self.setup.rollout_pool or not self._sleep_is_a_choice():
            raise NotApplicable("sleep is not a choice here")
        eager = [Change(f"{ROLLOUT}.enforce_eager", True)] if sleeps and self.setup.at("<0.5") else []
        return [Change(f"{ROLLOUT}.free_cache_engine", sleeps), *eager]

    def _sleep_level(self) -> int:
        setup = self.setup
        if self._get("name") == "sglang":
            return 2
        drafts = setup.at(">=0.9") and all(setup.get_or(f"{MODEL}.mtp.{name}") for name in ("enable", "enable_rollout"))
        keeps_weights = setup.ref_in_actor or drafts or setup.job.cluster.device == "npu"
        return 1 if setup.at("<0.6") or keeps_weights else 2
