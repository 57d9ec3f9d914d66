#!/bin/bash
set -x

python3 -m openrlhf.cli.train_ppo_ray \
    --ref.num_nodes 1 \
    --ref.num_gpus_per_node 4 \
    --actor.num_nodes 1 \
    --actor.num_gpus_per_node 4 \
    --vllm.num_engines 4 \
    --vllm.tensor_parallel_size 1 \
    --train.colocate_all \
    --vllm.gpu_memory_utilization 0.5 \
    --vllm.enable_sleep \
    --ds.enable_sleep \
    --vllm.enforce_eager \
    --actor.model_name_or_path Qwen/Qwen2.5-1.5B-Instruct \
    --reward.remote_url /workspace/reward_func.py \
    --algo.advantage.estimator reinforce \
    --algo.kl.init_coef 1e-4 \
    --rollout.batch_size 5 \
    --rollout.n_samples_per_prompt 1 \
    --rollout.micro_batch_size 1 \
    --train.batch_size 4 \
    --train.micro_batch_size 1 \
    --train.dynamic_batch_enable \
    --train.max_tokens_per_gpu 8192 \
    --ds.packing_samples \
    --data.max_len 2048 \
    --data.prompt_dataset /data/prompts \
    --data.input_key prompt \
    --data.label_key answer \
    --data.apply_chat_template \
    --ds.zero_stage 3 \
    --ds.param_dtype bf16 \
    --actor.gradient_checkpointing_enable \
    --ckpt.output_dir /ckpt/exp1
