import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rldoctor.analysis import placement
from rldoctor.engine.review import review
from rldoctor.errors import NotApplicable
from rldoctor.evidence.case import Context
from rldoctor.evidence.files import Files
from rldoctor.evidence.launch import RayStart
from rldoctor.evidence.shell.launches import read_script
from rldoctor.frameworks.binding import Change


@pytest.mark.parametrize(
    ("lines", "starts"),
    [
        ("ray start --head --num-gpus=4 --num-cpus 32", [RayStart(True, 4, 32)]),
        ("export CUDA_VISIBLE_DEVICES=2,3,5\nray start --head", [RayStart(True, 3)]),
        ("export CUDA_VISIBLE_DEVICES=2,3\nray start --head --num-gpus $(count)", [RayStart(True)]),
        ("export CUDA_VISIBLE_DEVICES=$(pick)\nray start --head", [RayStart(True)]),
        ("export CUDA_VISIBLE_DEVICES=0\nssh b 'ray start --address=a:6379'", [RayStart(False)]),
        ("for n in b c; do srun -w $n ray start --address=a:1 --num-gpus 2; done", [RayStart(False, 2)] * 2),
        ("ray start --head --node-ip-address 0.0.0.0", [RayStart(True, address="0.0.0.0")]),
        ("ray start --head --node-ip-address=$(hostname -i)", [RayStart(True)]),
        ("ssh b ray status", []),
    ],
)
def test_a_script_shows_the_nodes_that_it_starts(tmp_path, lines, starts):
    script = tmp_path / "run.sh"
    script.write_text(f"{lines}\npython3 -m verl.trainer.main_ppo\n")
    (launch,) = read_script(str(script), Files(), {})
    assert list(launch.ray_starts) == starts


@pytest.fixture(scope="module")
def separate_roles(tmp_path_factory):
    script = tmp_path_factory.mktemp("job") / "run.sh"
    script.write_text("python3 -m openrlhf.cli.train_ppo_ray --pretrain m --colocate_actor_ref --vllm_num_engines 1\n")
    (diagnosis,) = review(str(script), Context(framework_version="0.6.4"))
    return diagnosis.job


SIZES = st.sampled_from([1, 2, 4, 8])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(actor=SIZES, critic=SIZES, engines=SIZES, tp=SIZES, gpus=st.integers(1, 32))
def test_shrunk_pools_fit_whenever_each_can_have_one_gpu(separate_roles, actor, critic, engines, tp, gpus):
    sizes = {f"{role}_num_gpus_per_node": actor for role in ("actor", "ref")}
    sizes |= {"critic_num_gpus_per_node": critic, "vllm_num_engines": engines, "vllm_tensor_parallel_size": tp}
    job = separate_roles.with_changes(Change(key, size) for key, size in sizes.items())
    if gpus < len(placement.pools(job)):
        with pytest.raises(NotApplicable):
            placement.shrunk(job, gpus)
        return
    after = job.with_changes(placement.shrunk(job, gpus))
    assert after.cluster.gpus <= gpus
    assert after.ref.gpus == after.actor.gpus
    assert all(0 < new.gpus <= old.gpus for new, old in zip(placement.pools(after), placement.pools(job), strict=True))
