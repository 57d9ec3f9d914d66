#!/bin/bash
set -x
MODEL_PATH=Qwen/Qwen3-VL-32B-Instruct

python3 -m verl.trainer.main \
    config=config.yaml \
    data.train_files=hiyouga/geometry3k@train \
    data.val_files=hiyouga/geometry3k@test \
    worker.actor.model.model_path=${MODEL_PATH} \
    worker.actor.fsdp.fsdp_size=8 \
    worker.rollout.tensor_parallel_size=8 \
    trainer.experiment_name=exp1 \
    trainer.n_gpus_per_node=8
