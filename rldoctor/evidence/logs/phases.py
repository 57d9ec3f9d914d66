"""The phase of a training step, from the names in a traceback or from the last milestone that was printed."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from rldoctor.evidence.logs.summary import Phase

# In order: a call of an earlier phase may sit inside a call of a later one, as a wake-up does in a rollout.
_CALLS: tuple[tuple[Phase, str], ...] = (
    ("wake-up", r"wake_up|resume_memory_occupation|rollout\.resume\(|onload_weights|onload_kv"),
    (
        "start-up",
        r"init_workers?\b|init_model|_build_(?:rollout|model)|launch_server|load_checkpoint|load_ckpt|from_pretrained"
        r"|validate_config|check_and_update|create_resource_pool|_create_dataloader|create_rl_dataset|ray\.init\("
        r"|init_process_group|initialize_kv_caches|profile_run|capture_model|create_engine_config|from_engine_args"
        r"|from_vllm_config|init_device\b|load_model\b|create_vllm_engines|create_workers|_find_and_load\b"
        r"|load_expr_config|(?:actor|ref|critic|rollout|engine)\.initialize\(|^[\w:]+\.(?:__init__|initialize)$",
    ),
    ("save", r"save_checkpoint|save_ckpt|save_model|save_pretrained|save_state_dict|_save_(?:hf|recover|to_dcp)"),
    (
        "weight-sync",
        r"update_weights?\b|update_weights_|broadcast_to_vllm|sync_(?:model_)?weights?\b|_sync_weight_to_vllm"
        r"|send_weights|get_per_tensor_param|load_vllm_and_sync|prepare_rollout_engine|enter_infer_mode|rollout_mode\b"
        r"|^with self\.\w*sharding_manager:",
    ),
    (
        "update",
        r"update_(?:actor|policy|critic)|ppo_update|ppo_train|training_step|train_(?:mini_)?batch\b|\.backward\("
        r"|^backward$|_engine_run_backward|optimizer_step|optimizer\.step\(|(?:Worker|Base)\w*\.update$",
    ),
    (
        "ref",
        r"compute_ref_log_prob|(?<!rollout_)ref_compute_log_prob|ref\.compute_log|Reference(?:Model|Worker)\w*\.",
    ),
    ("log-prob", r"compute_(?:old_)?log_?p(?:robs?)?\b|compute_values|(?:Policy|Actor|Critic)Model\w*\.forward"),
    ("reward", r"compute_(?:reward|rm_score|score)\w*(?:\(|$)|reward_fn\(|^reward_func|Reward(?:Model|Loop)\w*\."),
    (
        "rollout",
        r"generate_sequences|generate_samples|^_?a?generate$|\.a?generate\(|execute_model|_make_batch_data|run_task\b"
        r"|rollout_batch\(|prepare_batch\b|arun_episode|agent_loop|run_busy_loop|event_loop_(?:overlap|normal)",
    ),
    ("update", r"^train_step$"),
    ("log-prob", r"make_experience"),
)


def phase_of_calls(names: Iterable[str]) -> Phase | None:
    """`names` are functions, source lines and the titles of Ray calls."""
    text = "\n".join(names)
    return next((phase for phase, calls in _CALLS if re.search(calls, text, re.MULTILINE)), None) if text else None


class Milestone(NamedTuple):
    """A line that a job prints as it enters a phase; None where any phase may follow it."""

    literal: str
    phase: Phase | None


MILESTONES = (
    Milestone("All configuration checks passed", "start-up"),
    Milestone("Size of train dataloader", "start-up"),
    Milestone("Loading checkpoint shards", "start-up"),
    Milestone("Loading safetensors checkpoint shards", "start-up"),
    Milestone("LLM engine (v", "start-up"),
    Milestone("Capturing CUDA graph", "start-up"),
    Milestone("Capture cuda graph", "start-up"),
    Milestone("After FSDP module init", "start-up"),
    Milestone("Loading extension module", "start-up"),
    Milestone("model creation/loading", "start-up"),
    Milestone("start async initializing ray actor groups", "start-up"),
    Milestone("Started a local Ray instance", None),
    Milestone("kwargs: {'n': ", None),
    Milestone("After vllm init", None),
    Milestone("Training from scratch", None),
    Milestone("Checkpoint tracker file does not exist", None),
    Milestone("Setting global step to", None),
    Milestone("Initial validation metrics", None),
    Milestone("validation generation end", None),
    Milestone("seconds to fall asleep", None),
    Milestone("after dataloader is built", None),
    Milestone("test_gen_batch meta info", "rollout"),
    Milestone("Start generating batch", "rollout"),
    Milestone("Start validation", "rollout"),
    Milestone("Processed prompts:", "rollout"),
    Milestone("After sync model weights in sharding manager", "rollout"),
    Milestone("Explore step ", "rollout"),
    Milestone("Finish generating", None),
    Milestone("After vllm offload in sharding manager", None),
    Milestone("Compute log probs", "log-prob"),
    Milestone("make_experience:", "log-prob"),
    Milestone("Update policy", "update"),
    Milestone("Update critic", "update"),
    Milestone("Train epoch [", "update"),
    Milestone("Training at step ", "update"),
    Milestone("Memory-Usage recompute logp", None),
    Milestone("Memory-Usage compute advantages", "update"),
    Milestone("Memory-Usage ppo update", "weight-sync"),
    Milestone("sync_weights at step", "weight-sync"),
    Milestone("local_global_step_folder", "save"),
    Milestone("Saving checkpoint at step", "save"),
    Milestone("Saving model to ", "save"),
    Milestone("[Torch] Saving ", "save"),
)
