#!/bin/bash
#SBATCH -J ppo
#SBATCH -N 2
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=8
#SBATCH --exclusive

IMAGE=nvcr.io/nvidia/pytorch:24.07-py3
MOUNTS=/home/user/OpenRLHF:/openrlhf
hosts=($(scontrol show hostnames "$SLURM_JOB_NODELIST"))
head=${hosts[0]}

srun --nodes=1 --ntasks=1 -w "$head" --container-image="$IMAGE" --container-mounts="$MOUNTS" bash -c \
    && pip install ray[default] \
    && ray start --head --node-ip-address=$head --port=6379 --block" &
sleep 10

for ((i = 1; i < SLURM_JOB_NUM_NODES; i++)); do
    srun --nodes=1 --ntasks=1 -w "${hosts[$i]}" --container-image="$IMAGE" --container-mounts="$MOUNTS" bash -c \
        && pip install ray[default] \
        && ray start --address $head:6379 --block" &
done
sleep 30

srun --overlap --nodes=1 --ntasks=1 -w "$head" --container-image="$IMAGE" --container-mounts="$MOUNTS" bash -c \
    "pip install ray[default] \
    && ray job submit --address=http://localhost:8265 \
    -- python3 -m openrlhf.cli.train_ppo_ray \
    --ref_num_nodes 1 \
    --ref_num_gpus_per_node 4 \
    --reward_num_nodes 1 \
    --reward_num_gpus_per_node 4 \
    --critic_num_nodes 1 \
    --critic_num_gpus_per_node 4 \
    --actor_num_nodes 1 \
    --actor_num_gpus_per_node 4 \
    --vllm_num_engines 4 \
    --vllm_tensor_parallel_size 2 \
    --colocate_critic_reward \
    --colocate_actor_ref \
    --pretrain OpenRLHF/Llama-3-8b-sft-mixture \
    --reward_pretrain OpenRLHF/Llama-3-8b-rm-mixture \
    --micro_train_batch_size 8 \
    --train_batch_size 128 \
    --micro_rollout_batch_size 16 \
    --rollout_batch_size 1024 \
    --zero_stage 3 \
    --packing_samples \
    --vllm_sync_backend nccl \
    --max_epochs 1 \
    --prompt_max_len 1024 \
    --generate_max_len 1024 \
    --bf16 \
    --prompt_data /data/prompts \
    --save_path /ckpt/exp1 \
    --actor_learning_rate 5e-7 \
    --critic_learning_rate 9e-6 \
    --init_kl_coef 0.01 \
    --normalize_reward \
    --adam_offload \
    --flash_attn \
    --gradient_checkpointing"
