"""Builds the firmware for each core, runs it under QEMU, and checks it. README.md says for what."""

import sys
from argparse import ArgumentParser

import costs
from explain import explain
from firmware import CORES, Firmware, FirmwareError, build_meter
from operations import OPERATIONS


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("core", choices=CORES)
    parser.add_argument("--window", type=int, choices=range(2, 6))
    parser.add_argument("--explain", action="append", default=[], choices=[o.name for o in OPERATIONS])
    arguments = parser.parse_args()

    build_meter()
    firmware = Firmware(arguments.core, arguments.window)
    try:
        firmware.make(firmware.folder / "probe.elf")
        measured = [costs.measure(firmware, operation) for operation in OPERATIONS]
    except FirmwareError as error:
        sys.exit(str(error))
    print(costs.table(firmware, measured))
    for cost in measured:
        for line in costs.overruns(firmware, cost):
            print(line)
    for cost in measured:
        if cost.operation.name in arguments.explain:
            print("\n".join(explain(firmware, cost)))


if __name__ == "__main__":
    main()
