#!/bin/bash
set -x

python3 training/main_async_ppo.py \
    n_nodes=1 \
    n_gpus_per_node=8 \
    allocation_mode=sglang.d4p1m1+d2p2m1 \
    cluster.fileroot=/data/experiments \
    actor.type._class=qwen3 \
    actor.path=Qwen/Qwen3-8B \
    ref.type._class=qwen3 \
    ref.path=Qwen/Qwen3-8B \
    dataset.path=/data/code.jsonl \
    dataset.train_bs_n_seqs=32 \
    group_size=8 \
    ppo.gen.max_new_tokens=8192 \
    ppo.ppo_n_minibatches=4 \
    actor_train.mb_spec.max_tokens_per_mb=16384 \
    actor_inf.mb_spec.max_tokens_per_mb=16384 \
    max_concurrent_rollouts=64 \
    max_head_offpolicyness=4
