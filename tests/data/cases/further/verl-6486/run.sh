#!/usr/bin/env bash
set -x

# verl main, May 2026

torchrun --standalone --nnodes=1 --nproc_per_node=8 -m verl.trainer.sft_trainer \
    data.train_files=/data/sft/train.parquet \
    data.train_batch_size=32 \
    data.max_length=16384 \
    data.max_token_len_per_gpu=16384 \
    data.pad_mode=no_padding \
    data.use_dynamic_bsz=True \
    trainer.logger=[console] \
    trainer.project_name=sft \
    trainer.experiment_name=qwen35 \
    trainer.total_epochs=1 \
    model.path=Qwen/Qwen3.5-9B \
    model.use_remove_padding=True \
    engine=fsdp \
    optim=fsdp \
    optim.lr=1e-5 \
    engine.strategy=fsdp2 \
    engine.ulysses_sequence_parallel_size=8 \
    "$@"
