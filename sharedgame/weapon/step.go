package weapon

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// Outcome is what came of a Step.
type Outcome struct {
	sharedgame.Deed
	// The rest describes a shot, if the deed is one.

	Attack  *Attack
	Pellets int
	Spread  mgl32.Vec2
	Speed   float32         // of its projectile
	Fuse    sharedgame.Time // of its projectile; 0 if that has gone off in the hand
}

const (
	triggers  = sharedgame.ButtonAttack | sharedgame.ButtonSecondary
	maxRounds = 3 // that a weapon which spins up fires at once
)

// machine is one Step under way.
type machine struct {
	*sharedgame.Arms
	stock   *sharedgame.Stock
	move    *sharedgame.MoveState
	spec    *Spec
	buttons sharedgame.Buttons // those held that are not spent
	held    sharedgame.Buttons
	outcome Outcome
}

// Step advances a player's weapon by a command, after the move that it led to. It does one deed at most.
func Step(arms *sharedgame.Arms, stock *sharedgame.Stock, command sharedgame.Command, move *sharedgame.MoveState) Outcome {
	if move.Mode == sharedgame.MoveDead || move.Mode == sharedgame.MoveFrozen {
		return Outcome{}
	}
	arms.Spent &= command.Buttons
	m := machine{Arms: arms, stock: stock, move: move, spec: Of(arms.Held), buttons: command.Buttons &^ arms.Spent, held: command.Buttons}
	Select(arms, stock, command.Weapon)
	if m.spec.Length(m.Phase) > 0 {
		m.Elapsed += uint16(sharedgame.CommandLength)
	}
	if m.carryOn() && m.outcome.Act == sharedgame.ActNone {
		m.choose()
	}
	return m.outcome
}

// carryOn does what is due in the phase, and reports whether the weapon is free for something new.
func (m *machine) carryOn() (free bool) {
	elapsed := sharedgame.Time(m.Elapsed)
	over := elapsed >= m.spec.Length(m.Phase)
	switch m.Phase {
	case sharedgame.PhaseLower:
		if over {
			m.raise()
		}
		return false
	case sharedgame.PhaseCharge:
		if over {
			m.release(elapsed - m.spec.Charge)
		}
		return false
	case sharedgame.PhaseFire, sharedgame.PhaseSecondFire, sharedgame.PhaseAimFire:
		return m.followThrough(elapsed, over)
	case sharedgame.PhaseReload:
		if elapsed == loadedAfter {
			rounds := m.roundsToLoad()
			m.Loaded, m.stock[m.spec.Ammo] = uint8(rounds), m.stock[m.spec.Ammo]-int16(rounds)
		}
	default:
	}
	if over {
		m.rest()
	}
	committed := m.Phase == sharedgame.PhaseRaise || m.Phase == sharedgame.PhaseReload
	return !committed || m.Next != sharedgame.ItemNone
}

func (m *machine) followThrough(elapsed sharedgame.Time, over bool) (free bool) {
	switch attack := m.spec.AttackIn(m.Phase); {
	case elapsed == attack.Delay:
		m.fire(attack)
	case !over:
		return m.spec.Magazine > 0 && elapsed > triggerTime && (m.buttons&sharedgame.ButtonAttack != 0 || m.Next != sharedgame.ItemNone)
	case m.spec.Cooks: // the hand is empty, and out of sight
		m.raise()
	case m.spec.Spins && (m.buttons&sharedgame.ButtonAttack == 0 || !m.canFire()):
		m.Burst = 0
		m.begin(sharedgame.PhaseSpinDown, sharedgame.ActSpinDown)
	default:
		if !m.spec.Spins {
			m.Burst = 0
		}
		m.rest()
	}
	return over
}

func (m *machine) rest() {
	if m.Elapsed = 0; m.Phase.Aims() {
		m.Phase = sharedgame.PhaseAimIdle
	} else {
		m.Phase = sharedgame.PhaseIdle
	}
}

// choose starts what the player asks of a weapon that is free.
func (m *machine) choose() {
	aims, wantsAim := m.Phase.Aims(), m.spec.Sights && m.held&sharedgame.ButtonSecondary != 0
	switch {
	case m.Held == sharedgame.ItemNone:
		m.raise()
	case m.Next != sharedgame.ItemNone || m.stock[m.Held] == 0:
		m.lower()
	case m.buttons&sharedgame.ButtonAttack != 0 && aims:
		m.pull(sharedgame.PhaseAimFire)
	case m.buttons&sharedgame.ButtonAttack != 0:
		m.pull(sharedgame.PhaseFire)
	case m.buttons&sharedgame.ButtonSecondary != 0 && !m.spec.Sights && m.spec.Second.Mode != 0:
		m.pull(sharedgame.PhaseSecondFire)
	case m.buttons&sharedgame.ButtonReload != 0 && m.canReload():
		m.begin(sharedgame.PhaseReload, sharedgame.ActReload)
	case wantsAim && !aims:
		m.turnSights(sharedgame.PhaseAimIn, sharedgame.ActAim)
	case aims && !wantsAim:
		m.turnSights(sharedgame.PhaseAimOut, sharedgame.ActNone)
	}
}

// lower is quicker for a weapon that is not yet up.
func (m *machine) lower() {
	var done uint16
	if m.Phase == sharedgame.PhaseRaise {
		done = uint16(lowerTime - int(m.Elapsed)*lowerTime/raiseTime)
	}
	m.begin(sharedgame.PhaseLower, sharedgame.ActLower)
	m.Elapsed = done
}

// turnSights goes back from wherever the sights have got to.
func (m *machine) turnSights(phase sharedgame.Phase, act sharedgame.Act) {
	var done uint16
	if m.Phase == sharedgame.PhaseAimIn || m.Phase == sharedgame.PhaseAimOut {
		done = aimTime - m.Elapsed
	}
	m.begin(phase, act)
	m.Elapsed = done
}

func (m *machine) begin(phase sharedgame.Phase, act sharedgame.Act) {
	m.Phase, m.Elapsed = phase, 0
	if act != sharedgame.ActNone {
		m.do(act)
	}
}

func (m *machine) do(act sharedgame.Act) {
	m.Deeds++
	m.outcome.Deed = sharedgame.Deed{Act: act, Weapon: m.Held, Serial: m.Deeds}
}

// raise brings up the weapon that was asked for; failing that the same one, or the best.
func (m *machine) raise() {
	next := m.Next
	if m.stock[next] == 0 {
		next = m.Held
	}
	if m.stock[next] == 0 {
		next = Best(m.Arms, m.stock)
	}
	if next != m.Held {
		m.Last = m.Held
	}
	m.Held, m.Next, m.Burst = next, sharedgame.ItemNone, 0
	if next == sharedgame.ItemNone {
		m.begin(sharedgame.PhaseIdle, sharedgame.ActNone)
	} else {
		m.begin(sharedgame.PhaseRaise, sharedgame.ActRaise)
	}
}

func (m *machine) roundsToLoad() int { return min(m.spec.Magazine, int(m.stock[m.spec.Ammo])) }

func (m *machine) canReload() bool { return m.roundsToLoad() > int(m.Loaded) }

func (m *machine) canFire() bool {
	if m.spec.Magazine > 0 {
		return m.Loaded > 0
	}
	return int(m.stock[m.spec.Ammo]) >= m.spec.Cost
}

// pull answers a trigger with the attack of a phase.
func (m *machine) pull(phase sharedgame.Phase) {
	if m.spec.Magazine > 0 || !m.canFire() {
		m.Spent |= m.held & triggers
	}
	switch {
	case m.canFire() && m.spec.Charge > 0:
		m.begin(sharedgame.PhaseCharge, sharedgame.ActCharge)
	case m.canFire():
		m.attack(phase)
	case phase == sharedgame.PhaseFire && m.canReload():
		m.begin(sharedgame.PhaseReload, sharedgame.ActReload)
	default:
		m.do(sharedgame.ActDry)
		if m.spec.Magazine == 0 {
			Select(m.Arms, m.stock, Best(m.Arms, m.stock))
		}
	}
}

// release ends a charge that has been ready for some time, unless it is a grenade that is still held.
func (m *machine) release(ready sharedgame.Time) {
	if !m.spec.Cooks {
		m.attack(sharedgame.PhaseFire)
		return
	}
	attack := &m.spec.First
	switch fuse := MissileOf(attack.Missile).Fuse; {
	case ready >= fuse:
		m.Cooked = uint16(fuse)
		m.fire(attack)
		m.Phase, m.Elapsed, m.Spent = sharedgame.PhaseFire, uint16(attack.Delay), m.Spent|m.held&triggers
	case m.held&sharedgame.ButtonAttack == 0:
		m.Cooked = uint16(ready)
		m.attack(sharedgame.PhaseFire)
	}
}

func (m *machine) attack(phase sharedgame.Phase) {
	m.begin(phase, sharedgame.ActNone)
	if attack := m.spec.AttackIn(phase); attack.Delay == 0 {
		m.fire(attack)
	} else {
		m.do(sharedgame.ActSwing)
	}
}

func (m *machine) fire(attack *Attack) {
	if !m.canFire() { // it has been spent or dropped since the press
		m.do(sharedgame.ActDry)
		return
	}
	rounds := 1
	if m.spec.SpinUp > 0 {
		rounds = min(1+int(m.Burst)/m.spec.SpinUp, maxRounds, int(m.stock[m.spec.Ammo]))
	}
	m.outcome = Outcome{Attack: attack, Pellets: rounds * attack.Pellets, Spread: Spread(m.Arms, m.move)}
	if attack.Mode == Launch {
		m.outcome.Speed, m.outcome.Fuse = MissileOf(attack.Missile).After(sharedgame.Time(m.Cooked))
	}
	if m.spec.Magazine > 0 {
		m.Loaded--
	} else {
		m.stock[m.spec.Ammo] -= int16(rounds * m.spec.Cost)
	}
	if m.Cooked = 0; m.Phase == sharedgame.PhaseFire && m.Burst < math.MaxUint8 {
		m.Burst++
	}
	if m.Quiet == 0 || attack.Mode == Strike || m.spec.Cooks {
		m.do(sharedgame.ActFire)
		return
	}
	m.Quiet--
	m.do(sharedgame.ActFireQuiet)
}

// Spread returns how far the next shot may stray at Range. The pistol's grows with speed, and with each shot from the hip.
func Spread(arms *sharedgame.Arms, move *sharedgame.MoveState) mgl32.Vec2 {
	const (
		atRest, perRecoil = 225.0 * Range / 65536, 3800.0 * Range / 65536
		perShot, perSpeed = 0.15, 0.3 / 300
	)
	spec := Of(arms.Held)
	if !spec.Sights {
		return spec.First.Spread
	}
	recoil := perSpeed * move.Velocity.Len()
	if arms.Phase.Aims() {
		recoil /= 2
	}
	spread := atRest + perRecoil*min(recoil+perShot*float32(arms.Burst), 1)
	return mgl32.Vec2{spread, spread}
}
