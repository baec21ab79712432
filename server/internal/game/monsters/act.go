package monsters

import (
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// ActKind names what takes up a monster's whole body for a while.
type ActKind uint8

// The acts.
const (
	NoAct ActKind = iota
	Attacking
	Flinching
	Fidgeting
	Sidestepping
	Roaring
	Charging
	Stunned
)

// Act is one that is going on.
type Act struct {
	Kind  ActKind
	Until sharedgame.Time
	// Of an attack: which of its breed's it is, the shots so far, those that are due, and how many each strike of the clip adds.
	Attack, Fired, Due, PerStrike uint8
	NextShot                      sharedgame.Time
}

const (
	// However a model's clip was made, the first shot comes within these times, so that every attack can be seen coming.
	leastWindUp, mostWindUp = 400 * sharedgame.Millisecond, 1100 * sharedgame.Millisecond
	mostRecovery            = 700 * sharedgame.Millisecond
)

func (b *brain) begin(kind ActKind, length sharedgame.Time) {
	b.Act, b.Pivoting, b.Going = Act{Kind: kind, Until: b.now + length}, false, false
}

// perform carries its act on, and reports whether that still takes it up.
func (b *brain) perform() bool {
	goesOn := b.now < b.Act.Until
	switch b.Act.Kind {
	case Attacking:
		return b.pressAttack()
	case Fidgeting:
		goesOn = goesOn && b.Mood == Calm && b.Goal.Generation == 0
	case Sidestepping:
		goesOn = goesOn && b.sidestep()
	case Roaring:
		if b.turnTo(b.LastSeen); !goesOn {
			b.beginCharge()
			return true
		}
	case Charging:
		goesOn = goesOn && b.pressCharge()
	case NoAct, Flinching, Stunned:
	}
	if !goesOn {
		b.Act = Act{}
	}
	return goesOn
}

// tryAttack begins an attack that suits the distance, if it is ready and has a clear line, and reports whether it has.
func (b *brain) tryAttack() bool {
	const widest = 45
	if b.now < b.NextAttack || !b.onBeat(quickBeat) {
		return false
	}
	gap, chosen, choices := b.gapTo(b.foe), 0, 0
	for i := range b.breed.attacks {
		a := &b.breed.attacks[i]
		if gap < a.near || gap > a.far {
			continue
		}
		if choices++; a.melee() || b.w.Random.IntN(choices) == 0 {
			chosen = i
		}
		if a.melee() {
			break
		}
	}
	if b.Blocked = choices == 0 || !b.lineOfFire(b.chest()); b.Blocked {
		return false
	}
	if a := &b.breed.attacks[chosen]; !a.melee() && !b.faces(b.foe.Bounds.Centre(), widest) && b.breed.tactic == advance {
		return false
	}
	b.beginAttack(chosen)
	return true
}

func (b *brain) beginAttack(index int) {
	a, figure := &b.breed.attacks[index], b.w.Figure(b.Monster)
	name := a.clip
	if name == heavyClip {
		name = b.clipOr(heavyClip, skeleton.Attack)
	}
	which, _ := figure.Clip(name)
	strikes, windUp := strikesOf(&figure.Clips[which])
	if strikes == 0 { // only the standard clips are sure to have one
		name = skeleton.Attack
		which, _ = figure.Clip(name)
		strikes, windUp = strikesOf(&figure.Clips[which])
	}
	how := skeleton.How{Once: true, Pace: max(float32(windUp)/float32(min(max(windUp, leastWindUp), mostWindUp)), 0.25)}
	b.begin(Attacking, b.w.Animate(b.Monster, name, how)+sharedgame.Tick)
	b.Act.Attack, b.Act.PerStrike, b.Act.NextShot = uint8(index), uint8((a.shots+strikes-1)/max(strikes, 1)), b.now+leastWindUp
	b.say(cryWindUp)
}

// strikesOf returns how many strikes a clip has, and the time of the first.
func strikesOf(clip *skeleton.Clip) (count int, first sharedgame.Time) {
	for _, event := range clip.Events {
		if at := sharedgame.Seconds(float64(event.Frame / clip.Rate)); event.Name == skeleton.Strike {
			if count++; count == 1 || at < first {
				first = at
			}
		}
	}
	return count, first
}

// shoot fires what its clip's strikes have made due, one shot at a time.
func (b *brain) shoot(strikes int, at string) {
	act, a := &b.Act, &b.breed.attacks[b.Act.Attack]
	act.Due = uint8(min(int(act.Due)+strikes*int(act.PerStrike), a.shots))
	if act.Fired >= act.Due || b.now < act.NextShot && (strikes == 0 || act.Fired == 0) {
		return
	}
	if a.melee() || !b.friendInLine() {
		b.fire(a, at)
	}
	if act.Kind != Attacking {
		return // its own shot has killed it
	}
	act.Fired, act.NextShot = act.Fired+1, b.now+a.gap
	if int(act.Fired) == a.shots {
		act.Until = min(act.Until, b.now+mostRecovery)
	}
}

func (b *brain) pressAttack() bool {
	a := &b.breed.attacks[b.Act.Attack]
	if b.now >= b.Act.Until && b.Act.Fired >= b.Act.Due {
		b.Act = Act{}
		b.restFor(a.rest)
		return false
	}
	if b.foe != nil && b.Sees {
		b.LastSeen = feetOf(b.foe)
	}
	if b.turnTo(b.LastSeen); b.breed.medium == nav.Water && b.Act.Fired == 0 && b.foe != nil {
		b.Want = atMost(b.foe.Bounds.Centre().Sub(b.Bounds.Centre()).Mul(3), b.breed.run)
	}
	return true
}

// restFor puts off its next attack, by a time that varies so that a squad does not fire as one.
func (b *brain) restFor(usual sharedgame.Time) {
	rest := sharedgame.Time(float32(usual) * b.temper.rest)
	b.NextAttack, b.Moved = b.now+b.within(rest*2/3, rest*4/3), false
}
