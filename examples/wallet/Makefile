# Bare-metal firmware on thimble, for one of five cores under QEMU: make CORE=m4 run

CORE ?= m4
THIMBLE ?= ../..
BUILD ?= $(THIMBLE)/build/wallet/$(CORE)

# ---- The library: copy this part into your own build ----

# Each curve has a folder, and needs the shapes of kernel that src/curves/curves.cmake lists for it.
THIMBLE_CURVES ?= bls12_381 jubjub pallas bandersnatch
THIMBLE_SHAPES ?= mont382 mont255 mont254

# Fields, groups, hashing, pairings and single BLS signatures. A curve has only some of these files.
curve_files = $(wildcard $(foreach curve,$(THIMBLE_CURVES),$(1:%=$(THIMBLE)/src/curves/$(curve)/%.c)))
THIMBLE_SOURCES = \
    $(wildcard $(THIMBLE)/src/core/*.c) $(THIMBLE)/src/fp/divsteps.c $(THIMBLE)/src/ec/format.c \
    $(THIMBLE_SHAPES:%=$(THIMBLE)/src/fp/shapes/%.c) \
    $(call curve_files,fp fp2 fp4 fr fp_lanes g1 g2 g1_hash g2_hash point point_lanes point_hash pairing) \
    $(addprefix $(THIMBLE)/src/protocols/bls/,secret_key.c derivation.c min_pk.c min_sig.c)

# Add these for work on arrays (MSMs, FFTs, KZG, aggregates and batches), hints and Zcash's group hashes.
hosted_only = $(call curve_files,fr_any groth16 gadgets*)
THIMBLE_MORE_SOURCES = $(filter-out $(THIMBLE_SOURCES) $(hosted_only), $(call curve_files,*) \
    $(wildcard $(addprefix $(THIMBLE)/src/,msm/*.c ec/hints/*.c protocols/ptau.c protocols/circom/sections.c \
    protocols/zcash_*.c protocols/bls/*.c)))

THIMBLE_FLAGS = -DTHIMBLE_FREESTANDING -std=c99 -ffreestanding -Os -fPIC -fvisibility=hidden \
    -fno-strict-aliasing -ffunction-sections -fdata-sections -I$(THIMBLE)/include -I$(THIMBLE)/src

# Cores with UMAAL take the assembly.
ifneq ($(filter m4 m33,$(CORE)),)
THIMBLE_SOURCES += $(THIMBLE_SHAPES:%=$(THIMBLE)/src/asm/armv7em/%.S)
THIMBLE_FLAGS += -DTHIMBLE_ASSEMBLY
endif

# ---- The boards ----

machine_m0 = microbit
machine_m3 = mps2-an385
machine_m4 = mps2-an386
machine_m33 = mps2-an505
machine_rv32 = virt
MACHINE = $(or $(machine_$(CORE)),$(error CORE must be m0, m3, m4, m33 or rv32))

ifeq ($(CORE),rv32)
TOOLS = riscv64-unknown-elf-
TARGET = -march=rv32im -mabi=ilp32
START = board/riscv.S
EMULATOR = qemu-system-riscv32 -bios none
else
TOOLS = arm-none-eabi-
# -ffixed-r9 is for systems that keep an application's data at r9.
TARGET = -mcpu=cortex-$(CORE) -mthumb -ffixed-r9
START = board/cortex_m.S
EMULATOR = qemu-system-arm
endif

CC = $(TOOLS)gcc
QEMU = $(EMULATOR) -M $(MACHINE) -display none -serial none -monitor none -semihosting

# ---- The firmware ----

WALLET = $(THIMBLE)/examples/wallet
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wstrict-prototypes -Wmissing-prototypes
FIRMWARE_FLAGS = -std=c99 -ffreestanding -Os -ffunction-sections -fdata-sections \
    -I$(THIMBLE)/include -I$(WALLET)/board

objects = $(patsubst $(THIMBLE)/%,$(BUILD)/%.o,$(1))
LIBRARY = $(call objects,$(THIMBLE_SOURCES))
BOARD = $(call objects,$(addprefix $(WALLET)/,$(START) board/board.c board/memory.c))
SCRIPTS = $(WALLET)/board/$(MACHINE).ld $(WALLET)/board/sections.ld
LINK = $(TOOLS)gcc $(TARGET) -nostdlib -Wl,--gc-sections $(SCRIPTS:%=-T %) -o $@ $(filter %.o,$^) -lgcc

$(BUILD)/wallet.elf: $(call objects,$(WALLET)/wallet.c) $(BOARD) $(LIBRARY) $(SCRIPTS)
	$(LINK)

$(BUILD)/%.o: FLAGS = $(FIRMWARE_FLAGS)
$(BUILD)/src/%.o: FLAGS = $(THIMBLE_FLAGS)
$(BUILD)/%.o: $(THIMBLE)/% $(MAKEFILE_LIST)
	@mkdir -p $(@D)
	$(CC) $(TARGET) $(FLAGS) $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

.DELETE_ON_ERROR:
.PHONY: run
run: $(BUILD)/wallet.elf
	$(QEMU) -kernel $<

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
