package protocol

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// The limits of what is heard and read.
const (
	maxEffects   = 256  // in a snapshot
	MaxPrintText = 2048 // bytes
)

type effect = sharedgame.Effect

var effectTable = newTable(slices.Concat(
	inSteps(placeSteps, vector("Origin", func(e *effect) *mgl32.Vec3 { return &e.Origin })),
	inSteps(directionSteps, vector("Direction", func(e *effect) *mgl32.Vec3 { return &e.Direction })),
	[]field[effect]{
		integer("Kind", 0, sharedgame.EffectShield, func(e *effect) *sharedgame.EffectKind { return &e.Kind }),
		integer("Count", 0, math.MaxUint16, func(e *effect) *uint16 { return &e.Count }),
		integer("Style", 0, math.MaxUint8, func(e *effect) *uint8 { return &e.Style }),
		integer("Entity", 0, sharedgame.MaxEntities-1, func(e *effect) *sharedgame.EntityNumber { return &e.Entity }),
		integer("Sound.Index", 0, sharedgame.MaxSounds-1, func(e *effect) *sharedgame.SoundIndex { return &e.Sound.Index }),
		integer("Sound.Channel", 0, sharedgame.ChannelBody, func(e *effect) *sharedgame.Channel { return &e.Sound.Channel }),
		float("Sound.Volume", func(e *effect) *float32 { return &e.Sound.Volume }),
		float("Sound.Attenuation", func(e *effect) *float32 { return &e.Sound.Attenuation }),
		integer("Sound.Offset", 0, math.MaxUint16, func(e *effect) *uint16 { return &e.Sound.Offset }),
		integer("Deed.Act", 0, sharedgame.ActLower, func(e *effect) *sharedgame.Act { return &e.Deed.Act }),
		itemField("Deed.Weapon", func(e *effect) *sharedgame.Item { return &e.Deed.Weapon }),
		byteField("Deed.Serial", func(e *effect) *uint8 { return &e.Deed.Serial }),
		integer("Age", 0, Repeats, func(e *effect) *uint8 { return &e.Age }),
	},
))

// writeEffects writes each as a delta against the one before.
func writeEffects(w *bitWriter, effects []effect) {
	previous := &effectTable.zero
	for i := range effects[:min(len(effects), maxEffects)] {
		w.flag(true)
		effectTable.write(w, previous, &effects[i])
		previous = &effects[i]
	}
	w.flag(false)
}

// readEffects reads nothing without a table, as in the first format of demos.
func readEffects(r *bitReader, t *table[effect], effects []effect) []effect {
	for previous := (effect{}); t != nil && r.flag(); previous = effects[len(effects)-1] {
		if len(effects) == maxEffects {
			r.fail("it has too many effects")
			break
		}
		effects = append(effects, previous)
		t.read(r, &effects[len(effects)-1])
	}
	return effects
}

// unheard drops the repeated effects that a snapshot so many ticks ago, or an earlier one, has told of.
func unheard(effects []effect, ticks int64) []effect {
	effects = slices.DeleteFunc(effects, func(e effect) bool { return int64(e.Age) >= ticks })
	for i := range effects {
		effects[i].Age = 0
	}
	return effects
}

// AppendPrint appends a text for the player, cut to MaxPrintText. The message must travel reliably.
func AppendPrint(buf []byte, p sharedgame.Print) []byte {
	w := beginMessage(buf, messagePrint)
	w.unsigned(int64(p.Kind))
	w.text(truncate(p.Text, MaxPrintText))
	return w.finish()
}

func readPrint(r *bitReader) (Update, error) {
	p := sharedgame.Print{
		Kind: sharedgame.PrintKind(r.unsigned("the kind of text", int64(sharedgame.PrintTeamChat))),
		Text: r.text(MaxPrintText),
	}
	if err := r.finish(); err != nil {
		return Update{}, err
	}
	return Update{Kind: UpdatePrint, Print: p}, nil
}
