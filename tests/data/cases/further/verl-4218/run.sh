#!/usr/bin/env bash
set -x

torchrun --standalone --nnodes=1 --nproc_per_node=4 -m verl.trainer.fsdp_sft_trainer \
    data.train_files=/data/gsm8k/train.parquet \
    data.val_files=/data/gsm8k/test.parquet \
    data.prompt_key=extra_info \
    data.response_key=extra_info \
    data.prompt_dict_keys=[question] \
    +data.response_dict_keys=[answer] \
    data.micro_batch_size_per_gpu=2 \
    data.max_length=2048 \
    trainer.default_local_dir=/ckpt/sft \
    trainer.project_name=sft \
    trainer.experiment_name=qwen7b \
    trainer.total_epochs=2 \
    trainer.logger=console \
    model.partial_pretrain=Qwen/Qwen2.5-7B-Instruct \
    model.strategy=fsdp2 \
    model.fsdp_config.cpu_offload=True \
    model.fsdp_config.offload_params=True \
    optim.lr=1e-5 \
    "$@"
