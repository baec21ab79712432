package dm2

import (
	"path"
	"strings"

	"glint/assets"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

const builtInFigure = "models/players/ranger/tris.iqm"

// names numbers the models and sounds as they are first used, and never anew. So after one reading the
// configstrings name all that the demo shows, and none of what its game only had at hand.
type names struct {
	config  *protocol.Configstrings
	library *assets.Library
	models  map[string]sharedgame.ModelIndex
	sounds  map[string]sharedgame.SoundIndex

	// These save looking for files again.
	things, guns map[string]sharedgame.ModelIndex
	outfits      map[[2]string]outfit
}

// outfit is a player's figure, and the weapon that it holds.
type outfit struct {
	figure, weapon sharedgame.ModelIndex
	builtIn        bool
	held           sharedgame.Item
}

func newNames(config *protocol.Configstrings, library *assets.Library) names {
	return names{
		config: config, library: library, models: map[string]sharedgame.ModelIndex{}, sounds: map[string]sharedgame.SoundIndex{},
		things: map[string]sharedgame.ModelIndex{}, guns: map[string]sharedgame.ModelIndex{}, outfits: map[[2]string]outfit{},
	}
}

// publish sets the configstrings again, after those have been put back to an earlier time.
func (n *names) publish() {
	for name, index := range n.models {
		n.config.Set(protocol.ConfigModel(index), name)
	}
	for name, index := range n.sounds {
		n.config.Set(protocol.ConfigSound(index), name)
	}
}

// model returns 0 for "", and once there are too many.
func (n *names) model(name string) sharedgame.ModelIndex {
	if n.models[name] == 0 && name != "" && len(n.models)+1 < sharedgame.MaxModels {
		n.models[name] = sharedgame.ModelIndex(len(n.models) + 1)
		n.config.Set(protocol.ConfigModel(n.models[name]), name)
	}
	return n.models[name]
}

func (n *names) sound(name string) sharedgame.SoundIndex {
	if name == "" {
		return 0
	}
	if name = fileName(name); n.sounds[name] == 0 && len(n.sounds)+1 < sharedgame.MaxSounds {
		n.sounds[name] = sharedgame.SoundIndex(len(n.sounds) + 1)
		n.config.Set(protocol.ConfigSound(n.sounds[name]), name)
	}
	return n.sounds[name]
}

// remember keeps a bounded number of answers.
func remember[K comparable, V any](known map[K]V, key K, find func() V) V {
	value, ok := known[key]
	if !ok && len(known) < sharedgame.MaxModels {
		value = find()
		known[key] = value
	}
	return value
}

// thing returns the model of an entity that is no player.
func (n *names) thing(name string) sharedgame.ModelIndex {
	return remember(n.things, name, func() sharedgame.ModelIndex {
		name := fileName(name)
		if twin, has := builtInTwin(name); has && !n.hasModel(name) {
			return n.model(twin)
		}
		return n.model(name)
	})
}

// builtInTwin returns "" for what is better left out than stood in for.
func builtInTwin(name string) (twin string, has bool) {
	switch {
	case name == "", name == "models/objects/dmspot/tris.md2", name == "sprites/null.sp2":
		return "", true
	case strings.HasPrefix(name, "models/objects/gibs/"):
		return "models/gibs/meat/tris.iqm", true
	case strings.HasPrefix(name, "models/objects/debris"):
		return "models/debris/medium/tris.iqm", true
	}
	for _, spec := range item.All() {
		if spec.Model.Classic == name {
			return spec.Model.BuiltIn, true
		}
	}
	for kind := sharedgame.MissileBolt; kind <= sharedgame.MissileBFG; kind++ {
		if model := weapon.MissileOf(kind).Model; model.Classic == name {
			return model.BuiltIn, true
		}
	}
	return "", false
}

// gun returns a view weapon's model, or 0 if there is no such file.
func (n *names) gun(name string) sharedgame.ModelIndex {
	return remember(n.guns, name, func() sharedgame.ModelIndex { return n.model(n.first(fileName(name))) })
}

func (n *names) hasModel(name string) bool {
	if n.library == nil {
		return false
	}
	_, err := n.library.Model(name)
	return err == nil
}

// skin returns the wanted picture of a figure's folder, or else the usual one of Quake II's figures, or "".
func (n *names) skin(folder, wanted string) string {
	for _, picture := range [...]string{wanted, "grunt", "athena", "oni911"} {
		if _, err := n.library.Picture(folder + picture + ".pcx"); err == nil {
			return picture
		}
	}
	return ""
}

// first returns the first of some models that is there, or "".
func (n *names) first(files ...string) string {
	for _, name := range files {
		if name != "" && n.hasModel(name) {
			return name
		}
	}
	return ""
}

// heldWeapons has the stems of the models that lie beside a player's.
var heldWeapons = map[string]sharedgame.Item{
	"w_blaster": sharedgame.ItemBlaster, "w_shotgun": sharedgame.ItemShotgun, "w_sshotgun": sharedgame.ItemSuperShotgun,
	"w_machinegun": sharedgame.ItemMachinegun, "w_chaingun": sharedgame.ItemChaingun, "w_glauncher": sharedgame.ItemGrenadeLauncher,
	"w_rlauncher": sharedgame.ItemRocketLauncher, "w_hyperblaster": sharedgame.ItemHyperblaster, "w_railgun": sharedgame.ItemRailgun,
	"w_bfg": sharedgame.ItemBFG,
}

// outfit takes a skin as NAME\MODEL/SKIN, and the file of a weapon. Without the model it is Quake II's usual, or else the built-in one.
func (n *names) outfit(skin, weaponFile string) outfit {
	return remember(n.outfits, [2]string{skin, weaponFile}, func() outfit {
		_, wish, _ := strings.Cut(skin, `\`)
		folder, picture, _ := strings.Cut(fileName(wish), "/")
		weaponFile := fileName(weaponFile)
		if figure := n.first("players/"+folder+"/tris.md2", "players/male/tris.md2"); figure != "" {
			beside := path.Dir(figure) + "/"
			return outfit{figure: n.model(assets.Wearing(figure, n.skin(beside, picture))), weapon: n.model(n.first(beside+weaponFile, beside+"weapon.md2"))}
		}
		held, known := heldWeapons[strings.TrimSuffix(weaponFile, ".md2")]
		if !known {
			held = sharedgame.ItemMachinegun
		}
		side := map[string]string{"ctf_r": "red", "ctf_b": "blue"}[picture]
		return outfit{n.model(assets.Wearing(builtInFigure, side)), n.model(item.Of(held).Model.BuiltIn), true, held}
	})
}
