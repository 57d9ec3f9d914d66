#!/bin/bash
set -x
MODEL_PATH=Qwen/Qwen2.5-VL-7B-Instruct

python3 -m verl.trainer.main \
    config=config.yaml \
    worker.actor.model.model_path=${MODEL_PATH} \
    trainer.experiment_name=exp1 \
    data.train_files=/data/custom/train.parquet \
    data.val_files=/data/custom/val.parquet \
    data.max_response_length=1024 \
    data.rollout_batch_size=512 \
    worker.actor.global_batch_size=128 \
    worker.actor.micro_batch_size_per_device_for_update=4 \
    worker.actor.micro_batch_size_per_device_for_experience=16 \
    worker.rollout.n=128 \
    data.max_pixels=1258291 \
    trainer.nnodes=4 \
    trainer.n_gpus_per_node=8
