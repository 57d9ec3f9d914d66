"""Record the GPU memory of verl's own FSDP workers on one real card, as test data for the memory model.

    python -m tools.record_verl CONFIGS --seed S --count N --output FILE

CONFIGS holds <owner>/<model>/config.json. It needs verl 0.9.1, flash-attn's cross-entropy kernel and nvidia-ml-py, and
imports nothing of rldoctor. The weights are zeros, attention is PyTorch's flash kernel, and there is no rollout engine.
With several GPUs this process is rank 0 of a fake process group, so NCCL's buffers are missing.
"""

import argparse
import json
import multiprocessing
import os
import random
import tempfile
import traceback
from pathlib import Path
from types import SimpleNamespace

A = "actor_rollout_ref"
# Each model with the GPU counts that hold its training state.
MODELS = {
    "Qwen/Qwen2.5-0.5B": (1, 4),
    "Qwen/Qwen2.5-1.5B": (1, 2, 8),
    "Qwen/Qwen3-1.7B": (1, 4),
    "meta-llama/Llama-3.2-1B": (1, 8),
    "Qwen/Qwen2.5-3B": (2, 8),
    "Qwen/Qwen3-4B": (4, 8),
    "Qwen/Qwen2.5-7B": (8, 16),
}
SEQUENCES = 16  # for each GPU and step


def random_job(chance, model):
    gpus, response = chance.choice(MODELS[model]), chance.choice((1024, 2048, 3072))
    dynamic, offload = chance.random() < 0.5, chance.random() < 0.3
    packed = dynamic or chance.random() < 0.75
    settings = {
        "trainer.n_gpus_per_node": min(gpus, 8),
        "trainer.nnodes": max(1, gpus // 8),
        "algorithm.adv_estimator": "grpo",
        "data.train_batch_size": gpus * SEQUENCES // 4,
        "data.max_prompt_length": 512,
        "data.max_response_length": response,
        f"{A}.rollout.name": "vllm",
        f"{A}.rollout.n": 4,
        f"{A}.rollout.tensor_model_parallel_size": 1,
        f"{A}.rollout.temperature": chance.choice((1.0, 1.0, 0.7)),
        f"{A}.model.use_remove_padding": packed,
        f"{A}.model.use_fused_kernels": chance.random() < 0.15,
        f"{A}.model.lora_rank": chance.choice((0, 0, 0, 0, 32)),
        f"{A}.model.enable_gradient_checkpointing": chance.random() < 0.8 or "0.5B" not in model,
        f"{A}.actor.strategy": chance.choice(("fsdp", "fsdp2")),
        f"{A}.actor.ppo_mini_batch_size": gpus * SEQUENCES // 4,
        f"{A}.actor.use_kl_loss": chance.random() < 0.5,
        f"{A}.actor.entropy_coeff": chance.choice((0, 0, 0.001)),
        f"{A}.actor.use_dynamic_bsz": dynamic,
        f"{A}.actor.fsdp_config.param_offload": offload,
        f"{A}.actor.fsdp_config.optimizer_offload": offload,
        f"{A}.actor.ulysses_sequence_parallel_size": chance.choice((1, 1, 2)) if packed and gpus > 1 else 1,
    }
    if dynamic:
        settings[f"{A}.actor.ppo_max_token_len_per_gpu"] = chance.choice((4096, 8192, 16384))
    else:
        forward = chance.choice((2, 4, 8))
        settings[f"{A}.actor.ppo_micro_batch_size_per_gpu"] = chance.choice((1, 2, 4))
        settings |= {f"{A}.{role}.log_prob_micro_batch_size_per_gpu": forward for role in ("rollout", "ref")}
    typical = chance.uniform(0.15, 0.9) * response
    count = SEQUENCES * settings[f"{A}.actor.ulysses_sequence_parallel_size"]
    lengths = [
        (chance.randint(60, 300), min(response, round(chance.gammavariate(4, typical / 4)))) for _ in range(count)
    ]
    return {"model": model, "settings": settings, "lengths": lengths}


def join_group(gpus):
    import torch.distributed as dist
    from torch.testing._internal.distributed.fake_pg import FakeStore

    os.environ.update(RANK="0", LOCAL_RANK="0", WORLD_SIZE=str(gpus), MASTER_ADDR="127.0.0.1", MASTER_PORT="0")
    os.environ.update(NCCL_SOCKET_IFNAME="lo", GLOO_SOCKET_IFNAME="lo")
    if gpus == 1:
        dist.init_process_group("cpu:gloo,cuda:nccl", rank=0, world_size=1, store=dist.HashStore())
        return
    dist.init_process_group("fake", rank=0, world_size=gpus, store=FakeStore())
    # A fake collective leaves its output as it was, and verl skips the optimizer's step after a NaN.
    dist.reduce_scatter_tensor = lambda output, *_, **__: output.zero_()
    dist.all_to_all = lambda outputs, *_, **__: [output.zero_() for output in outputs]


def zero_model(config, torch_dtype, **_):
    import torch
    from transformers import AutoModelForCausalLM

    with torch.device("meta"):
        model = AutoModelForCausalLM.from_config(config, dtype=torch_dtype)
    model.to_empty(device="cpu").tie_weights()
    for tensor in (*model.parameters(), *model.buffers()):
        tensor.detach().zero_()
    return model


def start_trainer(job, folder):
    """As much of verl's trainer as its three passes read."""
    from hydra import compose, initialize_config_module
    from transformers import AttentionInterface, AutoModelForCausalLM
    from verl.workers.engine_workers import ActorRolloutRefWorker

    from tools.record_memory import flash_attention

    AttentionInterface.register("tiled", flash_attention)
    AutoModelForCausalLM.from_pretrained = zero_model
    overrides = [f"{key}={value}" for key, value in job["settings"].items()]
    overrides += [f"{A}.model.path={folder}", f"+{A}.model.override_config.attn_implementation=tiled"]
    with initialize_config_module("verl.trainer.config", version_base=None):
        config = compose("ppo_trainer", overrides)
    join_group(config.trainer.nnodes * config.trainer.n_gpus_per_node)
    ref_in_actor = config[A].model.lora_rank > 0
    roles = ["ref"] * (config[A].actor.use_kl_loss and not ref_in_actor) + ["actor"]
    workers = {role: ActorRolloutRefWorker(config[A], role) for role in roles}
    for worker in workers.values():
        worker.init_model()
    return SimpleNamespace(
        config=config, ref_in_actor=ref_in_actor, actor_rollout_wg=workers["actor"], ref_policy_wg=workers.get("ref")
    )


def make_batch(job):
    import torch
    from verl import DataProto

    prompt, response = (job["settings"][f"data.max_{part}_length"] for part in ("prompt", "response"))
    places = torch.arange(prompt + response)
    mask = torch.stack([(places >= prompt - left) & (places < prompt + right) for left, right in job["lengths"]]).long()
    tokens = torch.randint(1, 30000, mask.shape)
    tensors = {"input_ids": tokens, "attention_mask": mask, "position_ids": (mask.cumsum(-1) - 1).clamp(min=0)}
    tensors |= {"prompts": tokens[:, :prompt], "responses": tokens[:, prompt:], "response_mask": mask[:, prompt:]}
    tensors |= {name: torch.randn(len(mask), response) for name in ("old_log_probs", "ref_log_prob", "advantages")}
    facts = {"temperature": job["settings"][f"{A}.rollout.temperature"], "global_token_num": mask.sum(-1).tolist()}
    return DataProto.from_dict(tensors, meta_info=facts)


def passes(trainer):
    from verl.trainer.ppo.ray_trainer import RayPPOTrainer

    found = {"log-prob": RayPPOTrainer._compute_old_log_prob, "ref": RayPPOTrainer._compute_ref_log_prob}
    if not trainer.config[A].actor.use_kl_loss:
        del found["ref"]
    return found | {"update": RayPPOTrainer._update_actor}


def model_folder(configs, model, folder):
    from tokenizers import Tokenizer, models
    from transformers import PreTrainedTokenizerFast

    words = Tokenizer(models.BPE({"end": 0}, []))
    PreTrainedTokenizerFast(tokenizer_object=words, eos_token="end", pad_token="end").save_pretrained(folder)
    config = json.loads((configs / model / "config.json").read_bytes())
    architectures = [f"{config['model_type'].capitalize()}ForCausalLM"]
    Path(folder, "config.json").write_text(json.dumps(config | {"architectures": architectures}))
    return folder


def measure(job, configs):
    """Bytes at the peak of each pass of the second step, and outside PyTorch's allocator at the end."""
    import pynvml
    import torch
    from verl.utils.device import set_expandable_segments

    set_expandable_segments(True)  # as verl does once the engine sleeps
    with tempfile.TemporaryDirectory() as folder:
        trainer = start_trainer(job, model_folder(configs, job["model"], folder))
    peaks = {}
    for _ in range(2):
        torch.cuda.empty_cache()  # as verl does before a rollout
        for name, run in passes(trainer).items():
            torch.cuda.reset_peak_memory_stats()
            run(trainer, make_batch(job))
            peaks[name] = {"allocated": torch.cuda.max_memory_allocated(), "reserved": torch.cuda.max_memory_reserved()}
    assert trainer.actor_rollout_wg.actor.engine.optimizer.state, "the optimizer never stepped"
    pynvml.nvmlInit()
    holders = pynvml.nvmlDeviceGetComputeRunningProcesses(pynvml.nvmlDeviceGetHandleByIndex(0))
    held = next(holder.usedGpuMemory for holder in holders if holder.pid == os.getpid())
    return job | {"peaks": peaks, "context": held - torch.cuda.memory_reserved()}


def record(job, configs, card, output):
    """Runs in a process of its own, which imports while another has the card."""
    import verl.trainer.ppo.ray_trainer
    import verl.workers.engine_workers  # noqa: F401

    with card:
        try:
            row = measure(job, configs)
        except Exception as error:
            traceback.print_exc()
            row = job | {"error": type(error).__name__}
        with output.open("a") as file:
            print(json.dumps(row), file=file)
    os._exit(0)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("configs", type=Path)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()
    chance, context = random.Random(options.seed), multiprocessing.get_context("spawn")
    card, running = context.Lock(), []
    for index in range(options.count):
        job = random_job(chance, list(MODELS)[index % len(MODELS)])
        running.append(context.Process(target=record, args=(job, options.configs, card, options.output)))
        running[-1].start()
        if len(running) > 2:
            running.pop(0).join()


if __name__ == "__main__":
    main()
