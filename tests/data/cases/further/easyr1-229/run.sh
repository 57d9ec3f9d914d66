#!/bin/bash
set -x
MODEL_PATH=Qwen/Qwen2.5-7B-Instruct

python3 -m verl.trainer.main \
    config=config.yaml \
    data.train_files=/data/train_6000.parquet \
    data.val_files=/data/val.parquet \
    worker.actor.model.model_path=${MODEL_PATH} \
    worker.actor.global_batch_size=16 \
    worker.actor.micro_batch_size_per_device_for_update=2 \
    worker.actor.micro_batch_size_per_device_for_experience=8 \
    trainer.total_episodes=1 \
    trainer.experiment_name=exp1 \
    trainer.n_gpus_per_node=8
