package skeleton

import (
	"slices"
	"strings"

	"glint/assets/model"
	"glint/sharedgame"
)

// The standard clips, which every figure answers to. Those with variants take a number too: "pain2".
const (
	Stand  = "stand"
	Fidget = "fidget" // played once, between two spells of standing
	Walk   = "walk"
	Run    = "run"
	Attack = "attack"
	Melee  = "melee"
	Pain   = "pain"
	Death  = "death"

	Jump         = "jump"
	Swim         = "swim"
	Crouch       = "crouch"
	CrouchWalk   = "crouch_walk"
	CrouchAttack = "crouch_attack"
	CrouchPain   = "crouch_pain"
	CrouchDeath  = "crouch_death"
)

// DeathOf returns the clip with which a player of a stance falls.
func DeathOf(s sharedgame.Stance) string {
	switch {
	case s.Crouched():
		return CrouchDeath
	case s.Footing() == sharedgame.FootingDead2:
		return Death + "2"
	case s.Footing() == sharedgame.FootingDead3:
		return Death + "3"
	}
	return Death
}

// standard says where to look for a standard clip, and what it must tell the game of.
type standard struct {
	name string
	// others are the names under which models have it, the best first. Any variant of one will do.
	others string
	// event is put at the shares of the clip in moments, unless the .skc has placed it.
	event   string
	moments []float32
}

// standards has the names of Quake II's frames among its others. Each refers only to those before it.
func standards() []standard {
	return []standard{
		{name: Stand, others: "idle flphor hover"},
		{name: "idle", others: "stand"},
		{name: Fidget, others: "standb stand"},
		{Walk, "wlk flphor run stand", Footstep, []float32{0, 0.5}},
		{Run, "flpver walk", Footstep, []float32{0, 0.5}},
		{Attack, "attak att_b fire shoot flpbit melee", Strike, []float32{0.4}},
		{Melee, "att_c flpbit punch attack", Strike, []float32{0.5}},
		{name: Pain, others: "painc painb paina flppn st_pain hit"},
		{Death, "deathc flpdth st_death die", Thud, []float32{0.7}},
		{name: Jump, others: "run"},
		{name: Swim, others: "jump"},
		{name: Crouch, others: "crstnd crstand duck stand"},
		{name: CrouchWalk, others: "crwalk walk"},
		{name: CrouchAttack, others: "crattak crattack attack"},
		{name: CrouchPain, others: "crpain pain"},
		{name: CrouchDeath, others: "crdeath crdeth death"},
	}
}

// addPlayerClips cuts a Quake II player model into its clips, and reports whether the model is one.
// That game goes by the frames' numbers, so authors have named them carelessly.
func (f *Figure) addPlayerClips() bool {
	const frames, standing, rate = 198, 40, 10
	if len(f.model.Frames) != frames || len(f.Clips) == 0 || f.Clips[0].Count != standing {
		return false
	}
	for _, c := range []struct {
		name         string
		first, count int
	}{
		{Stand, 0, standing}, {Run, 40, 6}, {Attack, 46, 8}, {"pain1", 54, 4}, {"pain2", 58, 4}, {"pain3", 62, 4}, {Jump, 66, 2},
		{Swim, 40, 6}, {Crouch, 135, 19}, {CrouchWalk, 154, 6}, {CrouchAttack, 160, 9}, {CrouchPain, 169, 4}, {CrouchDeath, 173, 5},
		{"death1", 178, 6}, {"death2", 184, 6}, {"death3", 190, 8},
	} {
		f.named[c.name] = f.addClip(Clip{Clip: model.Clip{Name: c.name, First: c.first, Count: c.count, Rate: rate}})
	}
	return true
}

// addStandIns makes every standard name known, with the event that the game waits for. It looks from a clip on.
func (f *Figure) addStandIns(first int) {
	end := len(f.Clips)
	for _, s := range standards() {
		variants := f.variantsOf(s, first, end)
		if len(variants) == 0 {
			variants = []uint16{f.addClip(f.phantom(s.name))}
		}
		for i, index := range variants {
			f.Clips[index].supplyEvent(s)
			if i == 0 {
				f.named[s.name] = index
			}
			if len(variants) > 1 && i < 9 {
				f.named[s.name+string(rune('1'+i))] = index
			}
		}
	}
}

func (f *Figure) variantsOf(s standard, first, end int) (variants []uint16) {
	for _, name := range append([]string{s.name}, strings.Fields(s.others)...) {
		for i, c := range f.Clips[first:end] {
			if strings.EqualFold(strings.TrimRight(c.Name, "0123456789"), name) {
				variants = append(variants, uint16(first+i))
			}
		}
		if index, known := f.named[name]; known && variants == nil && f.Clips[index].Name != "" {
			variants = []uint16{index}
		}
		if variants != nil {
			slices.SortStableFunc(variants, func(a, b uint16) int { return strings.Compare(f.Clips[a].Name, f.Clips[b].Name) })
			break
		}
	}
	return variants
}

// supplyEvent gives a clip the event of the standard that it serves as. Only a strike overrules the .skc.
func (c *Clip) supplyEvent(s standard) {
	name := strings.ToLower(c.Name)
	switch {
	case slices.ContainsFunc(c.Events, func(e Event) bool { return e.Name == s.event }):
	case s.event != Strike && c.described:
	case s.event == Footstep && !strings.HasPrefix(name, Walk) && !strings.HasPrefix(name, Run):
	default:
		for _, share := range s.moments {
			c.Events = append(c.Events, Event{Frame: share * float32(c.Count-1), Name: s.event})
		}
	}
}

// phantom returns a clip without a name that lasts about a second, and shows the figure standing.
func (f *Figure) phantom(name string) Clip {
	if stand, known := f.named[Stand]; known && name != Stand {
		c := f.Clips[stand].Clip
		return Clip{Clip: model.Clip{First: c.First, Count: min(c.Count, max(int(c.Rate), 2)), Rate: c.Rate}}
	}
	if len(f.Clips) > 0 {
		c := f.Clips[0].Clip
		return Clip{Clip: model.Clip{First: c.First, Count: c.Count, Rate: c.Rate}}
	}
	return Clip{Clip: model.Clip{Count: 10, Rate: 10}} // frames out of range are clamped
}
