"""One training or forward-only role under FSDP, DeepSpeed or Megatron: bytes on each GPU, at one end of the range."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rldoctor.analysis.memory import activations
from rldoctor.analysis.memory.activations import Head, Style, Usage
from rldoctor.analysis.memory.extras import has_eager_attention
from rldoctor.analysis.memory.result import GIB, End, Parts, added, largest
from rldoctor.analysis.memory.tokens import Lengths, micro_batch_tokens, padded_length
from rldoctor.analysis.memory.view import size
from rldoctor.errors import Unknown, otherwise

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Pass, Trainer

BACKENDS = ("fsdp", "fsdp2", "deepspeed", "megatron")
DTYPE_BYTES = {"bf16": 2, "fp16": 2, "fp32": 4}
MEGATRON_HEADS = (Head(4, 6), Head(12, 12), Head(16, 16))  # low; high; high with the entropy, which clones the logits
CHUNK_BYTES = 16 * 2048  # for each vocabulary entry, where logits are made or cast in chunks
SLACK, MOST_SLACK = 0.25, 10 * GIB  # that the allocator may strand, of what a pass allocates and frees
STRANDED, MOST_STRANDED = 0.5, 20 * GIB  # of what an update frees, that emptying the cache may not give back
DEEPSPEED_BUCKETS = 2 * GIB


def dtype_bytes(name: str) -> int:
    if name not in DTYPE_BYTES:
        raise Unknown(f"a memory model of {name} weights, which rldoctor lacks")
    return DTYPE_BYTES[name]


class Footprint:
    def __init__(self, role: Trainer, lengths: Lengths, end: End) -> None:
        if role.backend not in BACKENDS:
            raise Unknown(f"a memory model of the {role}'s {role.backend} backend, which rldoctor lacks")
        for concept in ("gpus", "tp", "pp", "ep", "sp"):
            size(getattr(role, concept), f"{concept} size for the {role}")
        self.role, self.shape, self.lengths, self.end = role, role.model, lengths, end
        self.megatron, self.fsdp = role.backend == "megatron", role.backend.startswith("fsdp")
        self.stored_bytes, self.compute_bytes = dtype_bytes(role.weights_dtype), dtype_bytes(role.dtype)
        if self.megatron and self.stored_bytes != self.compute_bytes:
            raise Unknown(f"Megatron's settings for the {role}, whose config has another backend's")
        self.has_logits = role.name in ("actor", "ref")
        self.eager = not self.megatron and has_eager_attention(role)
        self.weights, self.gradients, self.optimizer = self._state()
        self.forward = self._forward()
        self.update = self._update() if role.trains else {}

    def idle(self) -> Parts:
        """On the GPU while another role runs."""
        return {} if self.role.cpu_offload else self._held(weights=not self.role.offload_params)

    def stranded(self) -> float:
        """Without expandable segments, one live tensor keeps a whole freed segment on the card."""
        freed = sum(self.update.values()) - sum(self.idle().values())
        return self.end.pick(0, min(MOST_STRANDED, STRANDED * max(0, freed)))

    def loading(self) -> Parts:
        if self.role.loads_whole:
            return {"weights": (self.shape.parameters - self.shape.vision_parameters) * self.stored_bytes}
        unit = self.end.pick(0, max(self._layer(), self.shape.embedding_parameters)) * self.stored_bytes
        return {"weights": self.end.pick(0, self.weights) if self.role.cpu_offload else self.weights, "buffers": unit}

    def syncing(self) -> Parts:
        """FSDP1's state dict is a copy of its shards, and each weight is gathered whole before it is sent."""
        role, shape = self.role, self.shape
        copies = role.backend == "fsdp" and not role.lora_rank and self.end.pick(not role.offload_params, True)
        experts = 2 * shape.experts * shape.hidden * shape.expert_intermediate
        tensor = max(shape.vocab * shape.hidden, experts) * (self.stored_bytes + 2) + 2 * GIB
        held = {} if role.cpu_offload else self._held(weights=self.end.pick(not role.offload_params, True))
        return added(held, {"buffers": self.weights * (copies and not role.cpu_offload) + self.end.pick(0, tensor)})

    def saving(self) -> Parts:
        unit = self.end.pick(0, self.shape.embedding_parameters * self.stored_bytes)
        return added({} if self.role.cpu_offload else self._held(weights=True), {"buffers": unit})

    def on_host(self, *, training: bool) -> float:
        """Bytes in RAM for each GPU. At the high end, buffers are never given back."""
        role = self.role
        if role.cpu_offload:
            return self.weights + self.optimizer + self.gradients * self.end.pick(training, True)
        parked = self.end.pick(not (training and role.trains), True)
        size = parked * role.offload_params * (self.weights + self.end.pick(0, self.gradients * (not self.fsdp)))
        if role.cpu_optimizer:
            return size + self.optimizer * (1 + 4 / role.optimizer_bytes)  # with its gradients, in fp32
        return size + parked * role.offload_optimizer * self.optimizer

    def offloaded_activations(self) -> float:
        if not (self.role.trains and self.role.offload_activations):
            return 0
        tokens, _ = micro_batch_tokens(self.role.update, self.lengths, self.end)
        return tokens * activations.kept_per_token(self.shape, self._style(self.role.update, tokens)) / self.role.tp

    def _state(self) -> tuple[float, float, float]:
        role, shape = self.role, self.shape
        head = 0 if self.has_logits or shape.tied else shape.vocab * shape.hidden
        total = shape.parameters - head
        trained = total - self.end.pick(shape.vision_parameters, 0) if role.trains else 0
        if role.trains and role.lora_rank:
            trained = self.end.pick(4, 20) * size(role.lora_rank, "LoRA rank") * shape.hidden * shape.layers
            trained += self.end.pick(0, 3 * role.lora_rank * shape.expert_layers * shape.experts * shape.hidden)
        optimizer = trained * role.optimizer_bytes
        if self.megatron:
            local = self._megatron_parameters(head) / total
            spread = 1 / role.gpus if role.zero_stage else local
            return total * local * self.stored_bytes, trained * local * self.end.pick(2, 4), optimizer * spread
        shards = min(size(role.shard_size or role.gpus, "shard size"), role.gpus)
        stage = 3 if self.fsdp else role.zero_stage
        weights, gradients, state = (shards if stage >= needed else role.tp for needed in (3, 2, 1))
        return total * self.stored_bytes / weights, trained * self.stored_bytes / gradients, optimizer / state

    def _megatron_parameters(self, head: int) -> float:
        """On the fullest pipeline stage."""
        role, shape = self.role, self.shape
        expert_tp = role.expert_tp or self.end.pick(role.tp, 1)
        experts = shape.expert_parameters / min(role.gpus, role.pp * role.ep * expert_tp)
        embedding = shape.embedding_parameters - head if role.pp == 1 else shape.vocab * shape.hidden
        dense = (shape.layer_parameters - shape.expert_parameters) / role.pp + embedding
        return (dense + self.end.pick(0, shape.vision_parameters)) / role.tp + experts

    def _held(self, *, weights: bool) -> Parts:
        """Between updates. FSDP frees its gradients, and the others keep a buffer for them."""
        role = self.role
        keeps_gradients = weights and (self.megatron or (not self.fsdp and self.end is End.HIGH))
        return {
            "weights": self.weights * weights,
            "gradients": self.gradients * (keeps_gradients and self.end.pick(not role.offload_params, True)),
            "optimizer": self.optimizer * (not (role.offload_optimizer or role.cpu_optimizer)),
        }

    def _layer(self) -> float:
        shape = self.shape
        local = shape.layer_parameters - shape.expert_parameters * (1 - 1 / self.role.ep)
        return local / shape.layers / self.role.tp

    def _gathered(self, *, backward: bool) -> float:
        """Whole copies, in the compute type, of the embeddings and of the layer at work and the next."""
        role, shape = self.role, self.shape
        sharded = role.gpus > 1 and (self.fsdp or role.zero_stage == 3)
        if self.megatron or not (sharded or role.cpu_offload or self.stored_bytes != self.compute_bytes):
            return 0
        if self.fsdp and role.zero_stage == 2 and backward:
            return shape.parameters * self.compute_bytes
        low = shape.vocab * shape.hidden * self.has_logits / role.tp + self._layer()
        return self.compute_bytes * self.end.pick(low, shape.embedding_parameters + 2 * self._layer())

    def _style(self, batch_pass: Pass, tokens: float) -> Style:
        role = self.role
        checkpointing = bool(role.trains and role.gradient_checkpointing)
        span = self.eager * (tokens * role.sp if role.packed else padded_length(role, self.lengths))
        return Style(self._head(batch_pass), checkpointing, bool(role.lora_rank), self.end is End.LOW, span)

    def _head(self, batch_pass: Pass) -> Head:
        role, end = self.role, self.end
        if not self.has_logits or role.fused_logits:
            return activations.NO_LOGITS
        entropy = self._computes_entropy(batch_pass)
        if self.megatron:
            return MEGATRON_HEADS[end.pick(0, 1 + entropy)]
        if entropy and not (role.chunked_entropy and role.packed and batch_pass.kind == "forward"):
            if end is End.LOW and role.job.runs("verl", ">=0.9"):
                return activations.LEAN_ENTROPY
            return activations.COMPILED_ENTROPY[end.value] if role.packed or end is End.LOW else activations.ENTROPY
        if not self.fsdp:
            return activations.FP32
        job = role.job
        unscaled = job.runs("verl", "==0.9.1") and otherwise(lambda: job.rollout.temperature, 1) == 1
        return end.pick(activations.UNSCALED if unscaled else activations.IN_PLACE, activations.SCALED_COPY)

    def _computes_entropy(self, batch_pass: Pass) -> bool:
        if self.role.name != "actor":
            return False
        if batch_pass.entropy is not None:
            return bool(batch_pass.entropy)
        if batch_pass.kind == "update" and otherwise(lambda: self.role.job.algorithm.entropy_coefficient, 0):
            return True
        return self.end is End.HIGH

    def _parts(self, usage: Usage, tokens: float, batch_pass: Pass) -> Parts:
        role, shape, end = self.role, self.shape, self.end
        updates = batch_pass.kind == "update"
        images = min(1, (otherwise(lambda: role.job.lengths.prompt, None) or self.lengths.cap) / self.lengths.cap)
        tower = activations.tower_per_token(shape, trains=updates, checkpointing=bool(role.gradient_checkpointing))
        layers = (usage.activations / role.tp + end.pick(0, tokens * images * tower)) * self.compute_bytes / 2
        chunks = self.has_logits * (role.fused_logits or role.chunked_entropy) * end.pick(0, CHUNK_BYTES) * shape.vocab
        logits = (usage.logits + chunks) / role.tp
        buffers = self._gathered(backward=updates)
        if not self.megatron:  # a whole gradient exists before it is reduced, and FSDP reduces it in fp32
            buffers += usage.gradients / role.tp * end.pick(1, 3)
            buffers += updates * end.pick(
                0, 6 * self._layer() * (not role.lora_rank) if self.fsdp else DEEPSPEED_BUCKETS
            )
        slack = end.pick(0, min(MOST_SLACK, SLACK * (layers + logits + buffers)))
        return {"activations": layers, "logits": logits, "buffers": buffers, "overhead": slack}

    def _forward(self) -> Parts:
        batch_pass = self.role.forward
        tokens, _ = micro_batch_tokens(batch_pass, self.lengths, self.end)
        peaks = activations.forward_peaks(self.shape, tokens, self._style(batch_pass, tokens))
        held = {} if self.role.cpu_offload else self._held(weights=True)
        return added(held, largest(*(self._parts(usage, tokens, batch_pass) for usage in peaks)))

    def _update(self) -> Parts:
        role, end = self.role, self.end
        tokens, micro_batches = micro_batch_tokens(role.update, self.lengths, end)
        style = self._style(role.update, tokens)
        kept = tokens * activations.kept_per_token(self.shape, style)
        moments = []
        for usage in activations.update_peaks(self.shape, tokens, style):
            freed = kept * (1 - self._share_kept(micro_batches, last_stage=bool(usage.logits)))
            usage = usage._replace(activations=max(0, usage.activations - freed))
            moments.append(self._parts(usage, tokens, role.update))
        if role.cpu_offload:
            return largest(*moments)
        optimizer = self.optimizer * (not role.cpu_optimizer)
        gradients = end.pick(0, self.gradients) if role.cpu_optimizer and not self.megatron else self.gradients
        state = {"weights": self.weights, "gradients": gradients, "optimizer": optimizer}
        accumulating = state | {"gradients": gradients * end.pick(micro_batches > 1 or self.megatron, True)}
        # PyTorch's default Adam step makes one temporary of the gradients' size.
        stepping = state | {"buffers": end.pick(0, gradients * self.fsdp)}
        return largest(stepping, added(accumulating, largest(*moments)))

    def _share_kept(self, micro_batches: float, *, last_stage: bool) -> float:
        """Of a whole model's saved activations. The first pipeline stage holds a micro-batch for each stage."""
        role = self.role
        in_flight = 1 if last_stage else self.end.pick(min(role.pp, int(micro_batches)), role.pp)
        share = in_flight / role.pp
        if role.offload_activations:
            return share * self.end.pick(0, 0.5 if self.megatron else min(1, 3 / self.shape.layers))
        fused_kernels = self.megatron and not role.gradient_checkpointing
        return share * (self.end.pick(0.4, 1) if fused_kernels else 1)
