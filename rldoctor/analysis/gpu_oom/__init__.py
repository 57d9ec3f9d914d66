"""A GPU or NPU out-of-memory error."""

from rldoctor.analysis.gpu_oom.message import Oom, on_megatron, read_oom, starting_engine, unslept_gib
from rldoctor.analysis.gpu_oom.modelled import (
    engine_is_heavy,
    engine_needs,
    far_below,
    foreseen,
    outweighing_state,
    plans,
    predicted,
    resident_gib,
    state_bound,
)
from rldoctor.analysis.gpu_oom.sizes import (
    halved_passes,
    higher_shares,
    later_passes,
    lower_shares,
    offloads,
    resident_roles,
    smaller,
    split_sequences,
    wider,
    wider_engines,
)

__all__ = [
    "Oom",
    "engine_is_heavy",
    "engine_needs",
    "far_below",
    "foreseen",
    "halved_passes",
    "higher_shares",
    "later_passes",
    "lower_shares",
    "offloads",
    "on_megatron",
    "outweighing_state",
    "plans",
    "predicted",
    "read_oom",
    "resident_gib",
    "resident_roles",
    "smaller",
    "split_sequences",
    "starting_engine",
    "state_bound",
    "unslept_gib",
    "wider",
    "wider_engines",
]
