#!/bin/bash
set -x
export VLLM_ATTENTION_BACKEND=XFORMERS
MODEL_PATH=Qwen/Qwen2.5-VL-3B-Instruct

python3 -m verl.trainer.main \
    config=config.yaml \
    worker.actor.model.model_path=${MODEL_PATH} \
    trainer.experiment_name=exp1 \
    data.train_files=/data/custom/train.parquet \
    data.val_files=/data/custom/val.parquet \
    data.rollout_batch_size=1 \
    worker.actor.global_batch_size=1 \
    worker.actor.micro_batch_size_per_device_for_update=1 \
    worker.actor.micro_batch_size_per_device_for_experience=1 \
    worker.rollout.tensor_parallel_size=1 \
    trainer.logger=[console] \
    trainer.n_gpus_per_node=1
