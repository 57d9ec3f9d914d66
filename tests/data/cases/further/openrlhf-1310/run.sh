#!/bin/bash
set -x

python3 -m openrlhf.cli.train_ppo_ray \
    --ref.num_nodes 1 \
    --ref.num_gpus_per_node 8 \
    --actor.num_nodes 1 \
    --actor.num_gpus_per_node 8 \
    --vllm.num_engines 8 \
    --vllm.tensor_parallel_size 1 \
    --train.colocate_all \
    --vllm.gpu_memory_utilization 0.6 \
    --vllm.enable_sleep \
    --ds.enable_sleep \
    --vllm.sync_backend nccl \
    --actor.model_name_or_path /models/Qwen2.5-3B-Instruct \
    --reward.remote_url reward_func.py \
    --algo.advantage.estimator group_norm \
    --algo.kl.init_coef 1e-3 \
    --algo.kl.use_loss \
    --algo.kl.estimator k3 \
    --algo.dynamic_filtering_enable \
    --algo.dynamic_filtering_range 0 1 \
    --train.micro_batch_size 4 \
    --train.batch_size 128 \
    --rollout.micro_batch_size 8 \
    --rollout.batch_size 128 \
    --rollout.n_samples_per_prompt 8 \
    --data.prompt_dataset /data/prompts \
    --data.input_key prompt \
    --data.label_key answer \
    --data.max_samples 160 \
    --data.max_len 2048 \
    --ds.zero_stage 3 \
    --ds.param_dtype bf16 \
    --ds.packing_samples \
    --actor.adam.lr 5e-7 \
    --actor.gradient_checkpointing_enable \
    --ckpt.output_dir /ckpt/exp1
