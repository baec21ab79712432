package weapon

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"glint/sharedgame"
)

const (
	attack    = sharedgame.ButtonAttack
	secondary = sharedgame.ButtonSecondary
)

// holder runs a weapon, and keeps its shots and its acts.
type holder struct {
	sharedgame.Arms
	stock sharedgame.Stock
	move  sharedgame.MoveState
	now   sharedgame.Time
	shots []Outcome
	times []sharedgame.Time
	acts  []sharedgame.Act
}

func holding(weapon sharedgame.Item, ammo int16) *holder {
	h := &holder{Arms: sharedgame.Arms{Held: weapon, Loaded: 13}}
	h.stock[weapon], h.stock[sharedgame.ItemBlaster] = 1, 1
	if Of(weapon).Cost > 0 {
		h.stock[Of(weapon).Ammo] = ammo
	}
	return h
}

func (h *holder) run(command sharedgame.Command) {
	outcome := Step(&h.Arms, &h.stock, command, &h.move)
	if outcome.Act != sharedgame.ActNone {
		h.acts = append(h.acts, outcome.Act)
	}
	if outcome.Act.Fires() {
		h.shots, h.times = append(h.shots, outcome), append(h.times, h.now)
	}
	h.now += sharedgame.CommandLength
}

func (h *holder) hold(buttons sharedgame.Buttons, length sharedgame.Time) {
	for range length / sharedgame.CommandLength {
		h.run(sharedgame.Command{Buttons: buttons})
	}
}

func (h *holder) click(also sharedgame.Buttons, pause sharedgame.Time) {
	h.hold(attack|also, 5)
	h.hold(also, pause-5)
}

func TestEachWeaponsRateAndCost(t *testing.T) {
	for _, c := range []struct {
		weapon        sharedgame.Item
		first, period sharedgame.Time
		cost          int16
	}{
		{sharedgame.ItemFists, 200, 450, 0}, {sharedgame.ItemBlaster, 0, 500, 0}, {sharedgame.ItemShotgun, 0, 1200, 1},
		{sharedgame.ItemSuperShotgun, 0, 1200, 2}, {sharedgame.ItemMachinegun, 0, 100, 1}, {sharedgame.ItemChaingun, 0, 100, 1},
		{sharedgame.ItemGrenadeLauncher, 0, 1200, 1}, {sharedgame.ItemRocketLauncher, 0, 900, 1},
		{sharedgame.ItemHyperblaster, 0, 100, 1}, {sharedgame.ItemRailgun, 0, 1600, 1}, {sharedgame.ItemBFG, 800, 2500, 50},
	} {
		h := holding(c.weapon, 200)
		h.hold(attack, 3*c.period)
		want := []sharedgame.Time{c.first, c.first + c.period, c.first + 2*c.period}
		if left := h.stock[Of(c.weapon).Ammo]; !slices.Equal(h.times, want) || c.cost > 0 && left != 200-3*c.cost {
			t.Errorf("%s fires at %v, want %v, and has %d left", Of(c.weapon).Name, h.times, want, left)
		}
	}
}

func TestTheHeavyBlowLandsFourteenTicksIn(t *testing.T) {
	h := holding(sharedgame.ItemFists, 0)
	h.hold(secondary, 400)
	if len(h.shots) != 1 || h.times[0] != 14*sharedgame.Tick || h.shots[0].Attack.Damage != 8 {
		t.Errorf("blows at %v", h.times)
	}
}

func TestTheChaingunSpinsUpAndDown(t *testing.T) {
	h := holding(sharedgame.ItemChaingun, 23)
	h.hold(attack, 2000)
	var rounds []int
	for _, shot := range h.shots {
		rounds = append(rounds, shot.Pellets)
	}
	if want := []int{1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 2}; !slices.Equal(rounds, want) {
		t.Errorf("it fires %v, want %v", rounds, want)
	}
	want := []sharedgame.Act{sharedgame.ActSpinDown, sharedgame.ActDry, sharedgame.ActLower, sharedgame.ActRaise}
	if got := h.acts[len(rounds):]; !slices.Equal(got, want) || h.Held != sharedgame.ItemBlaster {
		t.Errorf("then it does %v, and %v is held", got, h.Held)
	}
}

func TestThePistolFiresOnceForEachPress(t *testing.T) {
	h := holding(sharedgame.ItemPistol, 0)
	h.hold(attack, 1000)
	h.hold(0, 5)
	h.click(0, 10)
	h.hold(attack, 200) // pressed too early, and held
	if want := []sharedgame.Time{0, 1005, 1085}; !slices.Equal(h.times, want) {
		t.Errorf("it fires at %v, want %v", h.times, want)
	}
}

func TestThePistolsSpread(t *testing.T) {
	h := holding(sharedgame.ItemPistol, 0)
	for range 9 {
		h.click(0, 100)
	}
	h.hold(0, 200)
	h.click(0, 300)
	h.move.Velocity = mgl32.Vec3{300, 0, 0}
	h.click(0, 300)
	for shot, want := range map[int]float32{0: 225, 1: 225 + 570, 2: 225 + 1140, 8: 225 + 3800, 9: 225, 10: 225 + 1140} {
		if got := h.shots[shot].Spread[0] * 65536 / Range; mgl32.Abs(got-want) > 0.1 {
			t.Errorf("shot %d strays by %v at 65536, want %v", shot, got, want)
		}
	}
}

func TestAimedShotsHitHarderAndBuildNoRecoil(t *testing.T) {
	h := holding(sharedgame.ItemPistol, 0)
	h.hold(secondary, 200)
	h.click(secondary, 100)
	h.click(secondary, 300)
	if len(h.shots) != 2 || h.shots[1].Attack.Damage != 14 || h.shots[1].Spread != h.shots[0].Spread || h.Phase != sharedgame.PhaseAimIdle {
		t.Errorf("got %+v in phase %v", h.shots, h.Phase)
	}
	if h.hold(0, 160); h.Phase != sharedgame.PhaseIdle {
		t.Errorf("the phase is %v", h.Phase)
	}
}

func TestReloading(t *testing.T) {
	for _, c := range []struct {
		what                  string
		loaded, spare         int16
		buttons, then         sharedgame.Buttons
		wantLoaded, wantSpare int16
		want                  sharedgame.Act
	}{
		{"discards the rest", 5, 78, sharedgame.ButtonReload, 0, 13, 65, sharedgame.ActReload},
		{"takes what there is", 0, 4, sharedgame.ButtonReload, 0, 4, 0, sharedgame.ActReload},
		{"follows an empty click, which fires no shot", 0, 20, attack, attack, 13, 7, sharedgame.ActReload},
		{"has nothing to load", 0, 0, attack, attack, 0, 0, sharedgame.ActDry},
		{"never leaves less", 9, 4, sharedgame.ButtonReload, attack, 8, 4, sharedgame.ActFire},
	} {
		h := holding(sharedgame.ItemPistol, c.spare)
		h.Loaded = uint8(c.loaded)
		h.hold(c.buttons, 5)
		h.hold(c.then, 2000)
		if int16(h.Loaded) != c.wantLoaded || h.stock[sharedgame.ItemPistolRounds] != c.wantSpare || !slices.Equal(h.acts, []sharedgame.Act{c.want}) {
			t.Errorf("%s: %d and %d after %v", c.what, h.Loaded, h.stock[sharedgame.ItemPistolRounds], h.acts)
		}
	}
}

func TestAGrenadeFliesFasterTheLongerItIsHeld(t *testing.T) {
	for _, c := range []struct {
		held, fuse sharedgame.Time
		speed      float32
	}{{5, 3000, 400}, {2000, 1500, 600}, {5000, 0, 800}} {
		h := holding(sharedgame.ItemGrenades, 1)
		h.hold(attack, c.held)
		h.hold(0, 2000)
		if len(h.shots) != 1 || h.shots[0].Fuse != c.fuse || h.shots[0].Speed != c.speed || h.Held != sharedgame.ItemBlaster {
			t.Errorf("held for %d: %+v, and then %v", c.held, h.shots, h.Held)
		}
	}
}

func TestAChangeWaitsForTheShotsEnd(t *testing.T) {
	h := holding(sharedgame.ItemRailgun, 5)
	h.hold(attack, 5)
	h.run(sharedgame.Command{Weapon: sharedgame.ItemBlaster})
	h.run(sharedgame.Command{Weapon: sharedgame.ItemBFG}) // which is not there
	h.hold(attack, 2500)
	if want := []sharedgame.Time{0, 1600 + 250 + 350}; !slices.Equal(h.times, want) || h.Held != sharedgame.ItemBlaster || h.Last != sharedgame.ItemRailgun {
		t.Errorf("shots at %v, want %v; %+v", h.times, want, h.Arms)
	}
}

func TestCyclingSkipsWhatIsEmpty(t *testing.T) {
	h := holding(sharedgame.ItemShotgun, 1)
	h.stock[sharedgame.ItemSuperShotgun], h.stock[sharedgame.ItemGrenades] = 1, 2
	var order []sharedgame.Item
	for at := h.Held; len(order) < 3; order = append(order, at) {
		at = Cycle(&h.Arms, &h.stock, at, 1, func(*Spec) bool { return true })
	}
	if want := []sharedgame.Item{sharedgame.ItemGrenades, sharedgame.ItemBlaster, sharedgame.ItemShotgun}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}

func TestNoInputFiresFasterOrForFree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := holding(sharedgame.ItemPistol, 0)
		for item := sharedgame.ItemFists; item <= sharedgame.ItemPistolRounds; item++ {
			h.stock[item] = rapid.Int16Range(0, 60).Draw(t, "count")
		}
		for range 60 {
			command := sharedgame.Command{Buttons: sharedgame.Buttons(rapid.Uint8().Draw(t, "buttons"))}
			command.Weapon = sharedgame.Item(rapid.IntRange(0, int(sharedgame.Items)-1).Draw(t, "weapon"))
			h.run(command)
			h.hold(command.Buttons, sharedgame.Time(rapid.IntRange(0, 900).Draw(t, "length")))
		}
		for i := 1; i < len(h.shots); i++ {
			last := h.shots[i-1]
			least := last.Attack.Length - last.Attack.Delay
			if last.Weapon == sharedgame.ItemPistol {
				least = 80
			}
			if gap := h.times[i] - h.times[i-1]; gap < least {
				t.Fatalf("a shot comes %d ms after the %s's", gap, Of(last.Weapon).Name)
			}
		}
		if slices.Min(h.stock[:]) < 0 || h.Loaded > 13 || int(h.Deeds) != len(h.acts)%256 {
			t.Fatalf("it ends with %v and %+v after %d acts", h.stock, h.Arms, len(h.acts))
		}
	})
}
