"""What one micro-batch allocates in a transformers decoder, in bytes at 16 bits."""

from __future__ import annotations

from typing import NamedTuple

from rldoctor.frameworks.models.shape import ModelShape


class Head(NamedTuple):
    """Bytes for each token and vocabulary entry at the peak of a way to get log-probs from logits."""

    forward: float
    backward: float


NO_LOGITS = Head(0, 0)
UNSCALED = Head(2, 2)  # a cross-entropy kernel that writes its gradient over the logits
IN_PLACE = Head(2, 4)  # the same, after a division by the temperature
SCALED_COPY = Head(4, 6)  # the same, where the temperature is not applied in place
FP32 = Head(6, 8)  # logits cast to fp32 first
ENTROPY = Head(14, 28)  # with the entropy, in plain PyTorch under autocast
COMPILED_ENTROPY = (Head(2, 9), Head(8, 12))  # from verl's published peaks, at the least and the most
LEAN_ENTROPY = Head(2, 6)  # the least that verl 0.9 was measured to take, with its newer compiler
# Eager attention's bytes for each score: at the forward peak, saved, and beyond the saved ones in the backward pass.
SCORE_FORWARD, SCORE_SAVED, SCORE_BACKWARD = 10, 6, 6


class Usage(NamedTuple):
    activations: float
    logits: float = 0.0
    gradients: float = 0.0  # of one weight, before it is added to the accumulated ones

    @property
    def total(self) -> float:
        return self.activations + self.logits + self.gradients


class Style(NamedTuple):
    head: Head
    checkpointing: bool = True
    lora: bool = False
    fused_delta: bool = True  # gated delta layers run on flash-linear-attention's kernels
    eager_span: float = 0  # the tokens that each is scored against, where the attention matrix is made whole


def forward_peaks(shape: ModelShape, tokens: float, style: Style) -> list[Usage]:
    """The moments that can be a forward pass's peak."""
    hidden, logits = shape.hidden, tokens * shape.vocab
    attention = 6 * hidden + (14 if shape.head_norms else 10) * _queries(shape) + 4 * _keys(shape)
    mixer = max(attention + SCORE_FORWARD * _scores(shape, style), _delta_forward(shape, style))
    layer = max(mixer, 16 * hidden, _mlp_forward(shape, style))
    head = max(style.head.forward, 4 if shape.capped_logits else 0) if style.head.forward else 0
    return [Usage(tokens * layer), Usage(tokens * 2 * hidden, logits * head)]


def update_peaks(shape: ModelShape, tokens: float, style: Style) -> list[Usage]:
    """The moments that can be an update's peak: the loss, the head's gradient, a layer's and the embedding's."""
    hidden, logits = shape.hidden, tokens * shape.vocab
    kept = tokens * kept_per_token(shape, style)
    recomputed = _largest_layer(shape, style) if style.checkpointing else 0
    loss = style.head.backward + (2 if shape.capped_logits and style.head.backward else 0)
    trained = 0 if style.lora else 2 * hidden
    head_gradient = trained * shape.vocab if style.head.backward else 0
    waiting = head_gradient if shape.tied else 0
    final_norm = tokens * (_norm(shape, style) + 2 * hidden)
    return [
        Usage(kept + final_norm, logits * loss),
        Usage(kept + final_norm + tokens * 2 * hidden, logits * min(2, loss), head_gradient),
        *(
            Usage(kept + tokens * (recomputed + 2 * hidden + alive), 0, waiting + trained * rows)
            for alive, rows in _mlp_backward(shape)
        ),
        Usage(kept + tokens * _scores_backward(shape, style), 0, waiting),
        Usage(tokens * 2 * hidden, 0, trained * shape.vocab + 2 * waiting),
    ]


def kept_per_token(shape: ModelShape, style: Style) -> float:
    """What all layers save for the backward pass."""
    if style.checkpointing:
        return 2 * shape.hidden * shape.layers
    mixers = shape.attention_layers * _attention_saved(shape, style)
    mixers += (shape.layers - shape.attention_layers) * _delta_saved(shape, style)
    mlps = shape.expert_layers * _experts_saved(shape) + (shape.layers - shape.expert_layers) * 8 * shape.intermediate
    return mixers + mlps + shape.layers * _norms_saved(shape, style)


def tower_per_token(shape: ModelShape, *, trains: bool, checkpointing: bool) -> float:
    """For each image token of the language model."""
    if not (tower := shape.tower):
        return 0
    layer = 24 * tower.hidden + 8 * tower.intermediate
    kept = tower.layers * (2 * tower.hidden if checkpointing else layer) if trains else 0
    return tower.patches_per_token * (kept + layer)


def _queries(shape: ModelShape) -> int:
    return shape.heads * shape.head_dim


def _keys(shape: ModelShape) -> int:
    return shape.kv_heads * shape.head_dim


def _scores(shape: ModelShape, style: Style) -> float:
    return shape.heads * style.eager_span


def _scores_backward(shape: ModelShape, style: Style) -> float:
    return style.checkpointing * _attention_saved(shape, style) + SCORE_BACKWARD * _scores(shape, style)


def _norm(shape: ModelShape, style: Style, width: int = 0) -> float:
    """The input in fp32, and the normalised value where the scale is trained."""
    normalised = 4 if shape.model_type.startswith(("gemma", "qwen3_5", "qwen3_next")) else 2
    return (width or shape.hidden) * (4 + (0 if style.lora else normalised))


def _norms_saved(shape: ModelShape, style: Style) -> float:
    return shape.layer_norms * _norm(shape, style) + 4 * shape.hidden


def _attention_saved(shape: ModelShape, style: Style) -> float:
    queries, keys = _queries(shape), _keys(shape)
    norms = _norm(shape, style, queries + keys) if shape.head_norms else 0
    return (8 if shape.gated_attention else 4) * queries + 4 * keys + norms + SCORE_SAVED * _scores(shape, style)


def _delta_saved(shape: ModelShape, style: Style) -> float:
    if not (linear := shape.linear):
        return 0
    return 12 * linear.key_width + (16 if style.fused_delta else 79) * linear.value_width


def _delta_forward(shape: ModelShape, style: Style) -> float:
    if not (linear := shape.linear):
        return 0
    return 6 * shape.hidden + 8 * linear.key_width + (14 if style.fused_delta else 49) * linear.value_width


def _experts_saved(shape: ModelShape) -> float:
    return shape.active_experts * (8 * shape.expert_intermediate + 6 * shape.hidden) + 8 * shape.shared_intermediate


def _mlp_forward(shape: ModelShape, style: Style) -> float:
    dense = (8 if style.lora else 6) * shape.intermediate if shape.expert_layers < shape.layers else 0
    routed = shape.active_experts * max(8 * shape.expert_intermediate + 2 * shape.hidden, 6.25 * shape.hidden)
    return 8 * shape.hidden + max(dense, routed)


def _largest_layer(shape: ModelShape, style: Style) -> float:
    mixer = max(_attention_saved(shape, style), _delta_saved(shape, style))
    dense = 8 * shape.intermediate if shape.expert_layers < shape.layers else 0
    return _norms_saved(shape, style) + mixer + max(dense, _experts_saved(shape))


def _mlp_backward(shape: ModelShape) -> list[tuple[float, int]]:
    """At each step of an MLP's backward pass: bytes a token beyond the saved ones, and rows of a weight's gradient."""
    steps: list[tuple[float, int]] = []
    if shape.expert_layers < shape.layers:
        steps += [(2 * shape.intermediate, shape.intermediate), (4 * shape.intermediate, 0)]
    if shape.expert_layers:
        inner, outer = shape.active_experts * shape.expert_intermediate, shape.active_experts * shape.hidden
        rows = shape.experts * shape.expert_intermediate
        steps += [(2 * inner + 2 * outer, rows), (4 * inner, 0), (2 * outer - 4 * inner, 2 * rows)]
    return steps
