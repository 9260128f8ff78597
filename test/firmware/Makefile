# The wallet's build, and what the checks add to it. firmware.py runs this.
include ../../examples/wallet/Makefile

HERE = $(THIMBLE)/test/firmware
CFLAGS = -Werror -fcallgraph-info=su
FIRMWARE_FLAGS += -I$(THIMBLE)/test/trace
THIMBLE_FLAGS += $(if $(WINDOW),-DTHIMBLE_WINDOW=$(WINDOW))

STEPS = $(call objects,$(HERE)/steps.c $(HERE)/planted.c)
PROBE = $(call objects,$(HERE)/probe.c $(HERE)/call_on_stack.S) $(STEPS) $(BOARD) $(LIBRARY) $(SCRIPTS)

$(BUILD)/probe.elf: $(PROBE)
	$(LINK)

# What some steps link in, and nothing else: ROOTS names them.
.PHONY: $(IMAGE)
$(IMAGE): SCRIPTS = $(HERE)/image.ld
$(IMAGE): $(STEPS) $(call objects,$(WALLET)/board/memory.c) $(LIBRARY)
	$(LINK) $(ROOTS:%=-Wl,--require-defined=step_%)

print-%:
	@echo $($*)
