# Bakes what has changed of the built-in game into ordinary files, and packs them. The top Makefile runs this.

BASE := assets/base
BAKED := $(BASE)/baked
GLINT := $(GO) run ./cmd/glint

# The folders are listed too, since removing a file changes only its folder.
sources = $(shell find $(1) -type d -o -name '*.go' ! -name '*_test.go') go.mod $(BASE)/bake.mk
kits = $(call sources,$(addprefix $(BASE)/internal/,bakery typeface $(1)))
MAPS := $(patsubst $(BASE)/%.map,$(BAKED)/%.bsp,$(wildcard $(BASE)/maps/*.map))
FIGURES := $(BAKED)/models/monsters $(BAKED)/models/players
LUA := $(patsubst $(BASE)/%,$(BAKED)/%,$(shell find $(BASE)/maps -name '*.lua'))

.DELETE_ON_ERROR:
.NOTPARALLEL: # each step uses every core

$(BASE)/packed/base.pkz: $(BAKED)/.sprites $(BAKED)/.sounds $(BAKED)/.icons $(BAKED)/demos/timedemo.demo $(call sources,$(BASE)/internal/pack)
	$(GO) run ./$(BASE)/internal/pack $(BAKED) $@

$(BAKED)/.surfaces: $(call kits,paint surfaces)
	echo "Baking the materials and the sky" >&2
	rm -rf $(BAKED)/textures $(BAKED)/env
	$(GO) run ./$(BASE)/internal/surfaces $(BAKED)
	touch $@

$(BAKED)/.models: $(call kits,sculpt rig kit foundry models) $(call sources,assets/model assets/internal)
	echo "Baking the models and the font" >&2
	rm -rf $(filter-out $(FIGURES),$(wildcard $(BAKED)/models/*)) $(BAKED)/fonts
	$(GO) run ./$(BASE)/internal/models $(BAKED)
	touch $@

$(BAKED)/.icons: $(BAKED)/.models $(call kits,icons)
	echo "Baking the icons" >&2
	rm -rf $(BAKED)/pics/icons
	$(GO) run ./$(BASE)/internal/icons $(BAKED)
	touch $@

$(BAKED)/.figures: $(call kits,sculpt rig kit foundry figures) $(call sources,assets/model assets/internal assets/skc sharedgame/skeleton)
	echo "Baking the monsters and the player" >&2
	rm -rf $(FIGURES)
	$(GO) run ./$(BASE)/internal/figures $(BAKED)
	touch $@

$(BAKED)/.sounds: $(shell find $(BASE)/internal/synth $(BASE)/internal/sounds assets/sound -name '*.go' ! -name '*_test.go')
	echo "Baking the sounds and the music" >&2
	rm -rf $(BAKED)/sound $(BAKED)/music
	$(GO) run ./$(BASE)/internal/sounds $(BAKED)
	touch $@

$(BAKED)/.sprites: $(call kits,paint sprites)
	echo "Baking the sprites" >&2
	rm -rf $(BAKED)/sprites
	$(GO) run ./$(BASE)/internal/sprites $(BAKED)
	touch $@

$(MAPS): $(BAKED)/%.bsp: $(BASE)/%.map $(BAKED)/.surfaces $(BAKED)/.models $(BAKED)/.figures $(call sources,assets/mapc assets/bsp) assets/models.go
	echo "Compiling $<" >&2
	$(GLINT) compile --data $(BAKED) $< -o $@

$(LUA): $(BAKED)/%: $(BASE)/%
	mkdir -p $(@D)
	cp $< $@

$(BAKED)/demos/timedemo.demo: $(BASE)/scripts/timedemo.cfg $(BASE)/scripts/title.cfg $(MAPS) $(LUA) $(call sources,sharedgame server)
	echo "Recording the timedemo" >&2
	rm -rf $(BAKED)/demos
	log=$$($(GLINT) --headless --home $(BAKED) +set r_norefresh 1 +set fixedtime 25 +set sv_autosave 0 \
		+exec "$(CURDIR)/$(BASE)/scripts/title.cfg" +exec "$(CURDIR)/$<" 2>&1) || { echo "$$log" >&2; false; }
	rm -r $(BAKED)/demos/maps $(BAKED)/cache # the game holds that map already, and navigation is built at load
