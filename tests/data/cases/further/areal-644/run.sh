#!/bin/bash
python3 -m areal.launcher.local examples/math/gsm8k_grpo.py --config config.yaml
