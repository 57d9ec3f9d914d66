#!/usr/bin/env bash
set -xeuo pipefail

MODEL_PATH=${MODEL_PATH:-Qwen/Qwen2.5-7B-Instruct}
TRAIN_BS=${TRAIN_BS:-256}
PROMPT_LEN=${PROMPT_LEN:-2048}
RESPONSE_LEN=${RESPONSE_LEN:-2048}
MINI_BS=${MINI_BS:-64}
N=${N:-8}
GEN_TP=${GEN_TP:-2}
NGPUS=${NGPUS:-8}
NNODES=${NNODES:-1}

ALGORITHM=(
    algorithm.adv_estimator=grpo
)

DATA=(
    data.train_files=/data/dapo-math/train.parquet
    data.val_files=/data/dapo-math/test.parquet
    data.train_batch_size=${TRAIN_BS}
    data.max_prompt_length=${PROMPT_LEN}
    data.max_response_length=${RESPONSE_LEN}
    data.filter_overlong_prompts=True
    data.truncation=error
)

MODEL=(
    actor_rollout_ref.model.path=${MODEL_PATH}
    actor_rollout_ref.model.use_remove_padding=True
    actor_rollout_ref.model.enable_gradient_checkpointing=True
)

ACTOR=(
    actor_rollout_ref.actor.optim.lr=1e-6
    actor_rollout_ref.actor.ppo_mini_batch_size=${MINI_BS}
    actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=2
    actor_rollout_ref.actor.use_kl_loss=False
    actor_rollout_ref.actor.entropy_coeff=0
    actor_rollout_ref.actor.fsdp_config.param_offload=False
    actor_rollout_ref.actor.fsdp_config.optimizer_offload=False
    actor_rollout_ref.actor.clip_ratio_low=0.2
    actor_rollout_ref.actor.clip_ratio_high=0.28
    actor_rollout_ref.actor.loss_agg_mode=token-mean
)

ROLLOUT=(
    actor_rollout_ref.rollout.name=vllm
    actor_rollout_ref.rollout.tensor_model_parallel_size=${GEN_TP}
    actor_rollout_ref.rollout.gpu_memory_utilization=0.6
    actor_rollout_ref.rollout.n=${N}
    actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu=4
)

REWARD=(
    reward_model.reward_manager=dapo
    +reward_model.reward_kwargs.overlong_buffer_cfg.enable=True
    +reward_model.reward_kwargs.overlong_buffer_cfg.len=0
    +reward_model.reward_kwargs.overlong_buffer_cfg.penalty_factor=1.0
    +reward_model.reward_kwargs.overlong_buffer_cfg.log=False
    +reward_model.reward_kwargs.max_resp_len=2048
)

TRAINER=(
    trainer.logger='[console]'
    trainer.project_name=rl
    trainer.experiment_name=run1
    trainer.n_gpus_per_node=${NGPUS}
    trainer.nnodes=${NNODES}
    trainer.save_freq=50
    trainer.test_freq=10
    trainer.total_epochs=2
    trainer.val_before_train=False
)

python3 -m verl.trainer.main_ppo \
    "${ALGORITHM[@]}" \
    "${DATA[@]}" \
    "${MODEL[@]}" \
    "${ACTOR[@]}" \
    "${ROLLOUT[@]}" \
    "${REWARD[@]}" \
    "${TRAINER[@]}" \
    "$@"
