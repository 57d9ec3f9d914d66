#!/bin/bash
set -x

ray job submit --address="http://127.0.0.1:8265" \
    -- python3 -m openrlhf.cli.train_ppo_ray \
    --ref_num_nodes 1 \
    --ref_num_gpus_per_node 4 \
    --actor_num_nodes 1 \
    --actor_num_gpus_per_node 4 \
    --vllm_num_engines 4 \
    --vllm_tensor_parallel_size 1 \
    --colocate_actor_ref \
    --pretrain Qwen/Qwen2.5-3B-Instruct \
    --remote_rm_url /workspace/reward_func.py \
    --advantage_estimator reinforce \
    --n_samples_per_prompt 1 \
    --micro_train_batch_size 4 \
    --train_batch_size 128 \
    --micro_rollout_batch_size 8 \
    --rollout_batch_size 512 \
    --zero_stage 3 \
    --eval_dataset /data/math500 \
    --eval_steps 5 \
    --input_key problem \
    --label_key answer \
    --apply_chat_template \
    --max_epochs 1 \
    --prompt_max_len 1024 \
    --generate_max_len 1024 \
    --bf16 \
    --prompt_data /data/prompts \
    --save_path /ckpt/exp1 \
    --actor_learning_rate 5e-7 \
    --init_kl_coef 0.01 \
    --normalize_reward \
    --adam_offload \
    --flash_attn \
    --gradient_checkpointing
