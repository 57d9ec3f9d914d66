#!/bin/bash
set -x
MODEL_PATH=Qwen/Qwen2.5-VL-7B-Instruct

python3 -m verl.trainer.main \
    config=config.yaml \
    worker.actor.model.model_path=${MODEL_PATH} \
    trainer.experiment_name=exp1 \
    data.train_files=/data/custom/train.parquet \
    data.val_files=/data/custom/val.parquet \
    data.mini_rollout_batch_size=32 \
    algorithm.online_filtering=true \
    algorithm.disable_kl=true \
    trainer.val_before_train=false \
    trainer.n_gpus_per_node=8
