package props

import "glint/server/internal/game"

// The client builds these classes from the map. They are here for the reference and the editor, and never spawn.

func init() {
	game.Register(game.Class{
		Names: []string{"client_misc_model"},
		Help:  "Shows a model that nothing can touch or change, and that takes no entity slot.",
		New:   func() game.Actor { return new(clientModel) },
		Notes: map[string]string{"model": "an MD2, MD3 or IQM file"},
	})
	game.Register(game.Class{
		Names: []string{"client_env_sound"},
		Help:  "A reverb zone. The nearest one in range and in sight counts.",
		New:   func() game.Actor { return &clientZone{Radius: 250} },
	})
	game.Register(game.Class{
		Names: []string{"client_misc_playerholo"},
		Help:  "A hologram of a player.",
		New:   func() game.Actor { return new(clientHologram) },
	})
	game.Register(game.Class{
		Names: []string{"client_misc_te"},
		Help:  "Does nothing.",
		New:   func() game.Actor { return new(clientNothing) },
	})
}

type clientModel struct {
	game.Entity
	Frame int `key:"frame" help:"the frame that it stands in, from 0"`
	Skin  int `key:"skin" help:"which of the model's skins it wears, from 0"`
}

type clientZone struct {
	game.Entity
	Radius float32 `key:"radius" help:"its range"`
	Reverb int     `key:"reverb_effect_id" help:"the kind of room, from 0 to 34"`
}

type clientHologram struct {
	game.Entity
	Client    int  `key:"clientnum" help:"which player it shows, from 0"`
	Connected bool `flag:"8192" help:"shows only while that player is connected"`
}

type clientNothing struct{ game.Entity }
