#!/bin/bash
set -x
MODEL_PATH=Qwen/Qwen3-VL-4B-Instruct

python3 -m verl.trainer.main \
    config=config.yaml \
    data.train_files=/data/vqa/train.parquet \
    data.val_files=/data/vqa/val.parquet \
    worker.actor.model.model_path=${MODEL_PATH} \
    data.max_prompt_length=6144 \
    data.max_response_length=6144 \
    trainer.experiment_name=exp1 \
    trainer.n_gpus_per_node=8
