#!/usr/bin/env bash
python3 -m verl.experimental.fully_async_policy.fully_async_main \
    algorithm.adv_estimator=grpo \
    data.train_files=data/train.parquet \
    data.val_files=data/test.parquet \
    data.train_batch_size=0 \
    data.max_prompt_length=1024 \
    data.max_response_length=2048 \
    actor_rollout_ref.hybrid_engine=False \
    actor_rollout_ref.model.path=Qwen/Qwen2.5-7B-Instruct \
    actor_rollout_ref.actor.strategy=fsdp2 \
    actor_rollout_ref.actor.ppo_mini_batch_size=32 \
    actor_rollout_ref.actor.use_dynamic_bsz=True \
    actor_rollout_ref.rollout.name=vllm \
    actor_rollout_ref.rollout.n=8 \
    trainer.logger=[console] \
    trainer.n_gpus_per_node=4 \
    trainer.save_freq=20 \
    rollout.n_gpus_per_node=4 \
    rollout.total_rollout_steps=51200 \
    "$@"
