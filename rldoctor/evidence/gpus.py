"""The cards that `--gpu` knows by name."""

from __future__ import annotations

import re
from itertools import pairwise

from rldoctor.errors import InputError
from rldoctor.evidence.hardware import Hardware

# Sizes as sold, in GB. Where a name comes in several, the bare name means the first.
CARDS: dict[str, tuple[int, ...]] = {
    "A100": (80, 40),
    "A800": (80, 40),
    "H100": (80, 94),
    "H100NVL": (94,),
    "H800": (80,),
    "H20": (96, 141),
    "H203E": (141,),
    "H200": (141,),
    "GH200": (96, 144),
    "B200": (180, 192),
    "GB200": (186, 192),
    "B300": (288,),
    "GB300": (288,),
    "A10": (24,),
    "A10G": (24,),
    "A30": (24,),
    "A40": (48,),
    "L4": (24,),
    "L20": (48,),
    "L40": (48,),
    "L40S": (48,),
    "T4": (16,),
    "V100": (32, 16),
    "V100S": (32,),
    "P100": (16,),
    "P40": (24,),
    "A4000": (16,),
    "A5000": (24,),
    "A6000": (48,),
    "6000ADA": (48,),
    "PRO6000": (96,),
    "2080TI": (11,),
    "3090": (24,),
    "3090TI": (24,),
    "4080": (16,),
    "4090": (24,),
    "4090D": (24,),
    "5090": (32,),
    "MI210": (64,),
    "MI250": (64,),
    "MI250X": (64,),
    "MI300X": (192,),
    "MI308X": (192,),
    "MI325X": (256,),
    "MI350X": (288,),
    "MI355X": (288,),
    "910A": (32,),
    "910B": (64, 32),
    "910B1": (64,),
    "910B2": (64,),
    "910B2C": (64,),
    "910B3": (64,),
    "910B4": (32, 64),
    "910C": (64,),
}
# What CUDA or CANN reports as the total, in GiB, where it is well below the size as sold.
USABLE: dict[float, float] = {
    80: 79.2,
    40: 39.5,
    94: 93.1,
    96: 95.0,
    141: 139.8,
    180: 178.4,
    288: 268.0,
    24: 23.6,
    48: 47.4,
    32: 31.5,
}
ECC_CARDS = {"A10": 22.0, "A10G": 22.0, "L4": 22.0, "A40": 44.4, "L20": 44.4, "L40": 44.4, "L40S": 44.4, "T4": 14.6}
NPU_USABLE: dict[float, float] = {64: 61.0, 32: 29.5}
WITHOUT_BF16 = frozenset({"T4", "V100", "V100S", "P100", "P40", "2080TI", "910A"})
CAPABILITIES = {
    6.0: "P100",
    6.1: "P40",
    7.0: "V100 V100S",
    7.5: "T4 2080TI",
    8.0: "A100 A800 A30",
    8.6: "A10 A10G A40 A4000 A5000 A6000 3090 3090TI",
    8.9: "L4 L20 L40 L40S 6000ADA 4080 4090 4090D",
    9.0: "H100 H100NVL H800 H20 H203E H200 GH200",
    10.0: "B200 GB200",
    10.3: "B300 GB300",
    12.0: "5090 PRO6000",
}
LARGEST_GB = 4096


def parse_gpu(text: str) -> Hardware:
    """A known name, `NAME-<n>GB`, or a name as nvidia-smi prints it."""
    sized = re.search(r"(?:^|[-_ (])(\d{1,6}(?:\.\d+)?) ?G(?:i?B)?(?![A-Z0-9])\)?", text, re.IGNORECASE)
    name = (text[: sized.start()] if sized else text).strip() or text.strip()
    card = _card(name)
    if not sized and not card:
        raise InputError(f"unknown GPU {text!r}: write it as NAME-<n>GB, such as A100-80GB")
    size = float(sized[1]) if sized else CARDS[card or ""][0]
    if not 0 < size <= LARGEST_GB:
        raise InputError(f"GPU {text!r}: the size must be above 0 and at most {LARGEST_GB} GB")
    return Hardware(gpu_name=name, gpu_gib=_usable(name, card, size))


def supports_bf16(name: str) -> bool | None:
    """None for a card that is not known."""
    card = _card(name)
    return card not in WITHOUT_BF16 if card else None


def compute_capability(name: str) -> float | None:
    """None for a card that is not known, or not NVIDIA's."""
    card = _card(name)
    return next((capability for capability, cards in CAPABILITIES.items() if card in cards.split()), None)


def is_npu(name: str) -> bool:
    return (_card(name) or "").startswith("910") or bool(re.search(r"ascend|atlas|npu", name, re.IGNORECASE))


def _card(name: str) -> str | None:
    words = re.findall(r"[A-Z0-9]+", re.sub("RTX|GTX|ASCEND", " ", name.upper()))
    pairs = [first + second for first, second in pairwise(words)]
    return next((word for word in pairs + words if word in CARDS), None)


def _usable(name: str, card: str | None, size: float) -> float:
    if is_npu(name):
        return NPU_USABLE.get(size, float(size))
    if card and size in CARDS[card]:
        return ECC_CARDS.get(card) or USABLE.get(size, float(size))
    return size
