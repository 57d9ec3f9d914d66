"""One name for each step metric, and the patterns of what the frameworks call it, most trusted first."""

from __future__ import annotations

from typing import NamedTuple

_AREAL = r"(?:(?:grpo|ppo)_actor/)+(?:update/)?"
_TRINITY = r"(?:\w+/)?group_advantages/"
_SCORE = r"(?:critic|grpo|dapo)/score/"
_TIMER = r"(?:timing_s|timing|time)/"  # verl and EasyR1; early verl, MindSpeed-RL and OpenRLHF; Trinity


class Measure(NamedTuple):
    label: str
    patterns: tuple[str, ...]


def _measure(label: str, *patterns: str) -> Measure:
    return Measure(label, patterns)


MEASURES = {
    "reward": _measure(
        "reward",
        _SCORE + "mean",
        "critic/rewards/mean|reward/overall",
        _AREAL + "task_reward/avg",
        _TRINITY + "reward_mean/mean",
        "rollout/reward(?:_mean)?",
        "reward|rm",
    ),
    "highest_reward": _measure("highest reward", _SCORE + "max", "critic/rewards/max", _AREAL + "task_reward/max"),
    "lowest_reward": _measure("lowest reward", _SCORE + "min", "critic/rewards/min", _AREAL + "task_reward/min"),
    "validation_score": _measure(
        "validation score", r"val-core/.*/mean@\d+", "val/test_score/.*|val/reward_score", "eval-rollout/reward"
    ),
    "reward_spread": _measure("spread of rewards", "rollout/reward_std"),
    "group_spread": _measure("spread of rewards within groups", _TRINITY + "reward_std/mean", "group_reward_std"),
    "highest_advantage": _measure("highest advantage", "critic/advantages/max", _AREAL + "advantages/max"),
    "lowest_advantage": _measure("lowest advantage", "critic/advantages/min", _AREAL + "advantages/min"),
    "grad_norm": _measure("gradient norm", "(?:actor[/_])?grad_norm", _AREAL + "grad_norm"),
    "critic_grad_norm": _measure("critic's gradient norm", "critic[/_]grad_norm", "ppo_critic/(?:update/)?grad_norm"),
    "update_applied": _measure("share of updates applied", _AREAL + "update_successful"),
    "loss": _measure("policy loss", "actor/pg_loss|policy_loss|act_loss|pg", _AREAL + "actor_loss/avg"),
    "entropy": _measure("entropy", "actor/entropy", "(?:actor/)?entropy_loss|ent_loss", _AREAL + "entropy/avg"),
    "kl": _measure("KL to the reference", "actor/kl_loss", "actor/(?:reward_)?kl_penalty|(?:critic/)?kl"),
    "update_kl": _measure("KL of one update", "(?:actor/)?ppo_kl", _AREAL + "approx_kl/avg"),
    "clipped": _measure(
        "share of clipped tokens", "actor/pg_clipfrac(?:_higher)?|ppo_clip_ratio", _AREAL + "clip_ratio/avg"
    ),
    "response_length": _measure(
        "response length", "(?:rollout/)?response_length[/_]mean", "response_length|gen_len|glen"
    ),
    "sequence_length": _measure("sequence length", _AREAL + "seq_len/avg"),
    "longest_response": _measure("longest response", "response_length/max"),
    "truncated": _measure(
        "share of truncated responses",
        "response_length/clip_ratio|rollout/truncated_rate",
        "response_clip_ratio",
        _AREAL + "no_eos_ratios/avg",
    ),
    "longest_prompt": _measure("longest prompt", "prompt_length/max"),
    "truncated_prompts": _measure("share of truncated prompts", "prompt_length/clip_ratio"),
    "probability_gap": _measure("gap between rollout and trainer probabilities", "training/rollout_probs_diff_mean"),
    "rollout_kl": _measure(
        "KL between rollout and trainer",
        "(?:actor/)?rollout_corr/kl|mismatch/mismatch_kl|vllm_kl",
        _AREAL + "behave_approx_kl/avg",
    ),
    "staleness": _measure(
        "staleness",
        "training/off_policy/trajectory_staleness/mean",
        _AREAL + "(?:version_stats/)?sample_staleness_theta_avg",
    ),
    "groups_kept_percent": _measure("share of groups kept", "dynamic_filtering_pass_rate"),
    "generation_rounds": _measure("rounds of generation", "train/num_gen_batches"),
    "groups_dropped": _measure("groups dropped", "training/filter_groups/evicted_samples"),
    "host_ram": _measure("host RAM", "(?:actor/)?perf/cpu_memory_used_gb"),
    "acceptance_length": _measure(
        "acceptance length", "drafter/spec_decode/mean_acceptance_length", "rollout/spec_accept_length"
    ),
    "collects": _measure("collecting steps", "drafter/collected_samples", "drafter/collect_interval_matched"),
    "trains_drafter": _measure("drafter-training steps", "drafter/trained", "drafter/train_interval_matched"),
    # Trinity's time/step is its trainer's part alone.
    "step": _measure("step", "timing(?:_s)?/(?:step|step_total|all)"),
}

# The parts of a step, in seconds. They do not overlap, except where a framework runs them at the same time.
PHASES = {
    "generation": _measure(
        "generation", _TIMER + "(?:gen|generation|rollout)", "timeperf/rollout", "time/read_experience"
    ),
    "scoring": _measure(
        "reward scoring", "timing/non_overlap_(?:rule_reward|reward_model)", _TIMER + "(?:reward|rule_reward)"
    ),
    "log_prob": _measure(
        "old log-probs", _TIMER + "(?:old_log_prob|old_log_p|old|make_experience)", "timeperf/recompute_logp"
    ),
    "ref": _measure(
        "reference log-probs",
        "timing/non_overlap_reference_model",
        _TIMER + "(?:ref|RefPolicy|reference_model)",
        "timeperf/ref_logp",
    ),
    "values": _measure("critic values", _TIMER + "(?:values|critic_model)", "timeperf/critic_values"),
    "advantages": _measure("advantages", "timing/non_overlap_adv", _TIMER + "adv", "timeperf/compute_advantage"),
    "update": _measure("actor update", _TIMER + "(?:update_actor|update|ppo_train)", "timeperf/train_step"),
    "critic_update": _measure("critic update", _TIMER + "update_critic", "timeperf/critic_train_step"),
    "weight_sync": _measure(
        "weight sync",
        _TIMER + "(?:update_weights|param_sync|sync_rollout_weights|broadcast|sync_weight|resharding_to_infer)",
        "timeperf/update_weights",
    ),
    "drafter": _measure("drafter training", "timing_s/drafter"),
    "validation": _measure("validation", _TIMER + "(?:testing|validation)", "timeperf/eval"),
    "save": _measure("checkpoint saving", _TIMER + "save_checkpoint", "timeperf/save"),
}
OCCASIONAL = ("validation", "save")
ALL = MEASURES | PHASES

# Only runs that sample ahead of the trainer log these.
ASYNCHRONOUS = r"fully_async/.*|timing_s/(?:wait_prev_gen|generate_async|sync_rollout_weights)|timeperf/.*"
DISTILLATION = r".*distill.*|.*/rkl_loss/avg"

# The parts that add up to a step's sequences, as (mean, longest) under each framework's exact names.
SEQUENCE_PARTS = (
    (("prompt_length/mean", "prompt_length/max"), ("response_length/mean", "response_length/max")),
    (("ppo_actor/seq_len/avg", "ppo_actor/seq_len/max"),),
    (("total_length", "total_length"),),
)
