"""That firmware links only what it uses, and can bring its own SHA-256."""

from collections.abc import Iterator
from pathlib import Path

from costs import Cost, perform
from firmware import Firmware
from operations import DERIVE, GENERATE, SIGN

# For some operations, parts of the names of symbols that they have no use for.
UNUSED = {
    "child derivation": ["_g1_", "_g2_", "mont382"],
    "sign": ["blind", "miller", "verify", "decode", "min_sig", "jubjub", "pallas", "bandersnatch"],
    "verify": ["min_sig", "jubjub", "pallas", "bandersnatch"],
    "jubjub": ["sha256", "mont382", "decode", "pallas", "bandersnatch"],
    "pallas": ["sha256", "bls12_381", "decode", "jubjub", "bandersnatch"],
    "bandersnatch": ["sha256", "mont382", "decode", "jubjub", "pallas"],
}

# No operation has a use for these, though the same files define them.
NEVER_USED = ["blake2b", "sha512", "job_", "gt_pow", "decode_array"]

OWN_SHA256 = {"initial_state", "round_constants"}


def check_unused(firmware: Firmware, costs: list[Cost]) -> Iterator[str]:
    available = firmware.symbols(*firmware.objects("LIBRARY"))
    for cost in costs:
        linked = firmware.symbols(cost.image)
        for part in UNUSED.get(cost.operation.name, []) + NEVER_USED:
            if not any(part in name for name in available):
                yield f"no symbol of the library has {part} in its name"
            if found := sorted(name for name in linked if part in name):
                yield f"{cost.operation.name} links in {', '.join(found)}"


def check_device_sha256(firmware: Firmware, probe: Path) -> Iterator[str]:
    program = firmware.program("device_sha256")
    if firmware.symbols(program) & OWN_SHA256 or not firmware.symbols(probe) >= OWN_SHA256:
        yield "the library's SHA-256 must be linked if, and only if, the firmware brings none"

    for operation in (GENERATE, DERIVE, SIGN):
        results = perform(firmware, program, operation)
        if not any(name.startswith("engine_") for _, reading in results for name in reading.profile):
            yield f"{operation.name} does not use the firmware's SHA-256"
