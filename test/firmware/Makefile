# The wallet's build, and what the checks add to it. firmware.py runs this.
include ../../examples/wallet/Makefile

HERE = $(THIMBLE)/test/firmware
FIRMWARE_FLAGS += -I$(THIMBLE)/test/trace
THIMBLE_FLAGS += $(if $(WINDOW),-DTHIMBLE_WINDOW=$(WINDOW))
CFLAGS = -Werror

ifdef CLANG
CC = clang-19 --target=$(if $(filter rv32,$(CORE)),riscv32,arm-none-eabi -fshort-enums -meabi gnu)
else
CFLAGS += -fcallgraph-info=su
endif

# The whole documented list, with a BN curve too. Optimising it would take too long.
ifdef WHOLE
THIMBLE_CURVES += bn254 vesta
CFLAGS += -O0
endif
WHOLE_LIBRARY = $(LIBRARY) $(call objects,$(THIMBLE_MORE_SOURCES))

.PHONY: syntax
syntax:
	$(CC) $(TARGET) $(THIMBLE_FLAGS) $(WARNINGS) $(CFLAGS) -fsyntax-only \
	    $(filter %.c,$(THIMBLE_SOURCES) $(THIMBLE_MORE_SOURCES))

STEPS = $(call objects,$(HERE)/steps.c $(HERE)/planted_steps.c)
PROBE = $(call objects,$(HERE)/probe.c $(HERE)/call_on_stack.S) $(STEPS) $(BOARD) $(LIBRARY) $(SCRIPTS)

$(BUILD)/probe.elf: $(PROBE)
	$(LINK)

$(BUILD)/device_sha256.elf: $(PROBE) $(call objects,$(HERE)/device_sha256.c) $(BUILD)/engine.o
	$(LINK)

# ARCHIVE is the library as CMake builds it.
.PHONY: run-arrays
run-arrays: $(BUILD)/arrays.elf
	$(QEMU) -kernel $<

$(BUILD)/arrays.elf: $(call objects,$(HERE)/arrays.c) $(BOARD) $(ARCHIVE) $(SCRIPTS)
	$(LINK) $(ARCHIVE) -lgcc -Wl,-z,noexecstack

# The library's SHA-256 under other names.
$(BUILD)/engine.o: $(BUILD)/src/core/sha256.c.o
	$(TOOLS)objcopy $$($(TOOLS)nm --defined-only -j $< | sed 's/.*/--redefine-sym &=engine_&/') $< $@

PLANTED = $(call objects,$(HERE)/planted_object.c)
$(PLANTED): FLAGS = $(THIMBLE_FLAGS)

# What the steps in ROOTS link in, and nothing else.
.PHONY: $(IMAGE)
$(IMAGE): SCRIPTS = $(HERE)/image.ld
$(IMAGE): $(STEPS) $(call objects,$(WALLET)/board/memory.c) $(LIBRARY)
	$(LINK) $(ROOTS:%=-Wl,--require-defined=step_%)

LIBGCC = $(shell $(TOOLS)gcc $(TARGET) -print-libgcc-file-name)

print-%:
	@echo $($*)
