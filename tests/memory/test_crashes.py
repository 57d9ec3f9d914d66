"""Out-of-memory errors: the fix follows from the phase and the config."""

import pytest

from tests.support.jobs import reports, write
from tests.support.memory import A, base_path

PYTORCH_2 = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.64 GiB. GPU 0 has a total capacity of 79.11 GiB "
    "of which 1.50 GiB is free. Process 7 has 77.60 GiB memory in use. Of the allocated memory 74.00 GiB is allocated "
    "by PyTorch, and 900.00 MiB is reserved by PyTorch but unallocated."
)
MESSAGES = [
    PYTORCH_2,
    "torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.64 GiB (GPU 0; 79.15 GiB total capacity; "
    "74.00 GiB already allocated; 1.50 GiB free; 76.00 GiB reserved in total by PyTorch)",
    "RuntimeError: NPU out of memory. Tried to allocate 4.64 GiB (NPU 0; 60.97 GiB total capacity; 55.00 GiB already "
    "allocated; 55.00 GiB current active; 1.50 GiB free; 57.00 GiB reserved in total by PyTorch)",
    "torch.OutOfMemoryError: HIP out of memory. Tried to allocate 4.64 GiB.",
    "torch.AcceleratorError: CUDA error: out of memory",
    "RuntimeError: Triton Error [CUDA]: out of memory",
    "RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`",
    "RuntimeError: cuDNN error: CUDNN_STATUS_ALLOC_FAILED",
    "torch.OutOfMemoryError: Allocation on device",
]


def crash(*functions, message=PYTORCH_2):
    frames = "".join(f'  File "/w/worker.py", line 9, in {name}\n    pass\n' for name in functions)
    return write("train.log", f"Traceback (most recent call last):\n{frames}{message}\n")


def cause(*arguments):
    (report,) = reports("review", *arguments)
    return report["findings"][0]


def first_keys(finding):
    return [change["key"] for change in finding["fixes"][0]["changes"]]


@pytest.mark.parametrize("message", MESSAGES)
def test_each_form_of_the_message(here, message):
    finding = cause(base_path("verl.sh"), "--log", crash("update_actor", message=message))
    assert first_keys(finding) == [f"{A}.actor.ppo_micro_batch_size_per_gpu"]


@pytest.mark.parametrize(
    ("name", "function", "key"),
    [
        ("verl-dynamic.sh", "update_actor", f"{A}.actor.ppo_max_token_len_per_gpu"),
        ("verl.sh", "compute_ref_log_prob", f"{A}.ref.log_prob_micro_batch_size_per_gpu"),
        ("verl-ppo.sh", "update_critic", "critic.ppo_infer_max_token_len_per_gpu"),
        ("easyr1.yaml", "update_actor", "worker.actor.micro_batch_size_per_device_for_update"),
        ("easyr1.yaml", "wake_up", "worker.rollout.gpu_memory_utilization"),
        ("areal.yaml", "ppo_update", "actor.mb_spec.max_tokens_per_mb"),
        ("areal-ref.yaml", "compute_ref_log_prob", "ref.mb_spec.max_tokens_per_mb"),
        ("openrlhf-flat.sh", "make_experience", "micro_rollout_batch_size"),
        ("openrlhf-flat.sh", "ppo_train", "micro_train_batch_size"),
    ],
)
def test_the_key_follows_from_the_phase(here, name, function, key):
    version = ("--framework-version", "latest") * name.startswith("verl")
    assert first_keys(cause(base_path(name), "--log", crash(function), *version)) == [key]


def test_an_update_as_large_as_the_failed_log_prob_pass_shrinks_with_it(here):
    finding = cause(base_path("verl-dynamic.sh"), "--log", crash("compute_log_prob"), "--framework-version", "latest")
    assert first_keys(finding) == [
        f"{A}.rollout.log_prob_max_token_len_per_gpu",
        f"{A}.actor.ppo_max_token_len_per_gpu",
    ]


def test_a_lower_share_still_holds_the_engines_weights(here):
    log = crash("wake_up", message="RuntimeError: CUDA Error: out of memory at cumem_allocator.cpp:62")
    offloads = [f"--set=worker.actor.offload.offload_{part}=false" for part in ("params", "optimizer")]
    finding = cause(base_path("easyr1.yaml"), "--log", log, "--gpu=A100-40GB", "--cluster=1x2", *offloads)
    (change,) = finding["fixes"][0]["changes"]
    assert 0.3 <= change["new"] < change["old"]


def test_openrlhf_before_deepspeed_could_sleep_is_modelled(here):
    arguments = ("--framework-version", "0.5.7", "--gpu", "A100-80GB")
    (report,) = reports("review", base_path("openrlhf-flat.sh"), *arguments)
    assert report["memory"]["verdict"] != "unknown"


@pytest.mark.parametrize(("version", "named"), [("0.8.0", True), ("0.9.0", False)])
def test_a_release_that_leaves_fp8_workspaces_on_the_card_is_named(here, version, named):
    log = crash("wake_up", message="RuntimeError: CUDA Error: out of memory at cumem_allocator.cpp:62")
    fp8 = f"--set={A}.actor.megatron.override_transformer_config.fp8=e4m3"
    finding = cause(base_path("verl-megatron.sh"), "--log", log, "--framework-version", version, fp8)
    assert ("FP8 weight workspaces" in finding["explanation"]) == named
    assert ("Upgrade to verl 0.9 or later" in [fix["title"] for fix in finding["fixes"]]) == named


def test_a_fault_that_the_traceback_shows_leads_with_the_upgrade(here):
    log = crash("compute_log_prob", "_build_npu_attn_mask")
    finding = cause(base_path("verl-megatron.sh"), "--log", log, "--framework-version", "0.8.0")
    assert finding["fixes"][0]["title"] == "Upgrade to verl 0.9 or later"


def test_a_micro_batch_beyond_a_ranks_sequences_is_cut_below_them(here):
    sizes = {
        "data.train_batch_size": 8,
        f"{A}.actor.ppo_mini_batch_size": 8,
        f"{A}.rollout.n": 8,
        f"{A}.rollout.log_prob_micro_batch_size_per_gpu": 64,
    }
    options = [f"--set={key}={size}" for key, size in sizes.items()]
    finding = cause(base_path("verl.sh"), "--log", crash("compute_log_prob", message=MESSAGES[3]), *options)
    assert finding["fixes"][0]["changes"][0]["new"] == 4  # each of the 8 ranks has 8 sequences


def test_a_budget_of_one_sequence_is_split_and_never_cut(here):
    budget = f"{A}.actor.ppo_max_token_len_per_gpu"
    finding = cause(base_path("verl-dynamic.sh"), "--log", crash("update_actor"), "--set", f"{budget}=3072")
    split = next(fix for fix in finding["fixes"] if budget in [change["key"] for change in fix["changes"]])
    changes = {change["key"]: change["new"] for change in split["changes"]}
    assert (changes[budget], changes[f"{A}.actor.ulysses_sequence_parallel_size"]) == (1536, 2)


def test_an_unknown_model_still_gets_a_value(here):
    finding = cause(base_path("verl.sh"), "--log", crash("update_actor"), "--set", f"{A}.model.path=mine")
    assert finding["fixes"][0]["changes"][0]["new"] == 2


def test_a_log_alone_names_the_key(here):
    finding = cause(crash("compute_log_prob"), "--framework", "verl")
    assert "rollout.log_prob_micro_batch_size_per_gpu" in finding["fixes"][0]["steps"][0]


@pytest.mark.parametrize(
    "function", ["init_model", "generate_sequences", "wake_up", "update_weights", "save_checkpoint"]
)
def test_no_batch_size_is_offered_outside_the_passes(here, function):
    finding = cause(base_path("verl.sh"), "--log", crash(function), "--gpu", "H100")
    assert finding["playbook"].startswith("gpu-oom-")
    assert not [change for fix in finding["fixes"] for change in fix["changes"] if "batch_size" in change["key"]]


def test_an_unknown_framework_still_gets_the_cause(here):
    finding = cause(crash("update_actor"))
    assert finding["playbook"] == "gpu-oom-update"
    assert finding["fixes"]


@pytest.mark.parametrize(("function", "is_megatron"), [("init_model", True), ("<module>", False)])
def test_a_log_alone_names_megatron_keys_where_its_workers_ran(here, function, is_megatron):
    frames = [("verl/trainer/main_ppo.py", "init_workers"), ("verl/workers/megatron_workers.py", function)]
    lines = "".join(f'  File "/w/{file}", line 9, in {name}\n' for file, name in frames)
    finding = cause(write("train.log", f"Traceback (most recent call last):\n{lines}{PYTORCH_2}\n"))
    assert (f"{A}.actor.megatron.tensor_model_parallel_size" in finding["keys"]) == is_megatron
    assert (f"{A}.actor.fsdp_config.offload_policy" in finding["keys"]) != is_megatron


def test_a_fault_that_the_traceback_shows_counts_across_a_version_range(here):
    log = crash("wake_up", "update_weights", "quant_weights_by_name")
    options = ("--log", log, "--set", f"{A}.rollout.quantization=fp8", "--framework-version")
    finding = cause(base_path("verl.sh"), *options, "0.7")
    assert (finding["playbook"], finding["keys"]) == ("gpu-oom-weight-sync", [f"{A}.rollout.quantization"])
    assert "FP8" not in cause(base_path("verl.sh"), *options, "0.8")["explanation"]


def test_a_request_just_above_the_free_memory_shows_the_difference(here):
    message = PYTORCH_2.replace("4.64", "132.37").replace("1.50", "131.80").replace("79.11", "139.80")
    finding = cause(base_path("verl.sh"), "--log", crash("update_actor", message=message))
    assert "132.37 GiB with 131.8 GiB free" in finding["title"]


def test_image_batches_are_blamed_where_loaders_fill_the_host(here):
    log = write(
        "train.log",
        "ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.\n"
        "Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory "
        "used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.\n"
        "PID MEM(GB) COMMAND\n1000 55.00 ray::TaskRunner.run\n1001 55.00 ray::TaskRunner.run\n",
    )
    arguments = (base_path("verl.sh"), "--log", log, "--set", "trainer.val_before_train=False")
    finding = cause(*arguments, "--set", f"{A}.model.path=Qwen/Qwen2.5-VL-7B-Instruct")
    assert {"data.train_files", "data.train_batch_size"} <= set(finding["keys"])
    assert "data.val_batch_size" not in finding["keys"]
    assert "images" not in cause(*arguments)["explanation"]
