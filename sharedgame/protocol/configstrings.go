package protocol

import (
	"maps"
	"math"
	"slices"

	"glint/sharedgame"
)

// MaxConfigstring is the length of the longest configstring, in bytes.
const MaxConfigstring = 1024

// ConfigIndex names a configstring. The indices come in eight blocks, one for each kind of thing,
// so that a new kind moves no other. Demos hold these numbers, so they never change.
type ConfigIndex uint16

// The configstrings of the first block, which describe the level.
const (
	ConfigMap     ConfigIndex = iota // the map's name
	ConfigMapHash                    // the hash of its file, in hexadecimal
	ConfigDialect
	ConfigTitle
	ConfigSky
	ConfigMode // a name among sharedgame.ModeNames
	ConfigMusic
	ConfigObjective
)

const (
	configBlock     ConfigIndex = 8192
	configModels                = 1 * configBlock
	configStyles                = 2 * configBlock
	configSounds                = 3 * configBlock
	configFrictions             = 4 * configBlock
)

// ConfigSound returns the index of a sound's name, which is under sound/.
func ConfigSound(sound sharedgame.SoundIndex) ConfigIndex { return configSounds + ConfigIndex(sound) }

// ConfigLightStyle returns the index of a light style's pattern.
func ConfigLightStyle(style sharedgame.LightStyle) ConfigIndex {
	return configStyles + ConfigIndex(style)
}

// ConfigModel returns the index of a model's name.
func ConfigModel(model sharedgame.ModelIndex) ConfigIndex { return configModels + ConfigIndex(model) }

// Model returns the model that the configstring names, if it names one.
func (i ConfigIndex) Model() (sharedgame.ModelIndex, bool) {
	if i < configModels || i >= configModels+sharedgame.MaxModels {
		return 0, false
	}
	return sharedgame.ModelIndex(i - configModels), true
}

// Configstrings are the texts that a server keeps current on every client. In the zero value all are empty.
// Like a map, a copy made after the first Set shares its contents with the original.
type Configstrings struct {
	texts map[ConfigIndex]string
}

// Get returns a configstring.
func (c *Configstrings) Get(index ConfigIndex) string { return c.texts[index] }

// Set changes a configstring, cutting the text to MaxConfigstring.
func (c *Configstrings) Set(index ConfigIndex, text string) {
	if text == "" {
		delete(c.texts, index)
		return
	}
	if c.texts == nil {
		c.texts = make(map[ConfigIndex]string)
	}
	c.texts[index] = truncate(text, MaxConfigstring)
}

// Indices returns those of the configstrings that are not empty, in rising order.
func (c *Configstrings) Indices() []ConfigIndex { return slices.Sorted(maps.Keys(c.texts)) }

func (c *Configstrings) write(w *bitWriter) {
	next := 0
	for _, index := range c.Indices() {
		w.flag(true)
		w.gap(int(index) - next)
		w.text(c.texts[index])
		next = int(index) + 1
	}
	w.flag(false)
}

func (c *Configstrings) read(r *bitReader) {
	for next := 0; r.flag(); {
		index := r.next("a configstring's index", next, math.MaxUint16+1)
		c.Set(ConfigIndex(index), r.text(MaxConfigstring))
		next = index + 1
	}
}

// AppendConfigstring appends the change of a configstring, cut to MaxConfigstring. It must travel reliably.
func AppendConfigstring(buf []byte, index ConfigIndex, text string) []byte {
	w := beginMessage(buf, messageConfigstring)
	w.bits(uint64(index), 16)
	w.text(truncate(text, MaxConfigstring))
	return w.finish()
}

func (s *Stream) readConfigstring(r *bitReader) (Update, error) {
	index := ConfigIndex(r.bits(16))
	text := r.text(MaxConfigstring)
	if err := r.finish(); err != nil {
		return Update{}, err
	}
	s.Gamestate.Configstrings.Set(index, text)
	return Update{Kind: UpdateConfigstring, Index: index}, nil
}
