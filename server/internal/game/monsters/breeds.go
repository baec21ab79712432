package monsters

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// breed is a class of monster.
type breed struct {
	*kind
	class, help          string
	health, gibsAt, mass int
	box                  sharedgame.Box
	attacks              []attack
	skin                 uint8 // of the built-in model. Quake II's have two for each: whole and hurt.
	classic              classic
}

// classic names a monster's files in Quake II's data.
type classic struct {
	model string // under models/monsters
	// sounds is a folder and then the files for sight, idling, searching, pain, death and attack. "-" is none.
	sounds string
}

func upright(halfWidth, bottom, top float32) sharedgame.Box {
	return sharedgame.Box{Mins: mgl32.Vec3{-halfWidth, -halfWidth, bottom}, Maxs: mgl32.Vec3{halfWidth, halfWidth, top}}
}

var manSized = upright(16, -24, 32)

const (
	driverClass = "turret_driver"
	standIn     = "" // for a help
)

var allBreeds = []breed{
	{soldier, "monster_soldier_light", "A soldier with a blaster.", 20, -30, 100, manSized, []attack{butt, blaster}, 0,
		classic{"soldier", "soldier solsght1 solidle1 solsrch1 solpain2 soldeth2 solatck2"}},
	{soldier, "monster_soldier", "A soldier with a shotgun.", 30, -30, 100, manSized, []attack{butt, shotgun}, 1,
		classic{"soldier", "soldier solsght1 solidle1 solsrch1 solpain1 soldeth1 solatck1"}},
	{soldier, "monster_soldier_ss", "A soldier with a machine gun.", 40, -30, 100, manSized, []attack{butt, burst}, 2,
		classic{"soldier", "soldier solsght1 solidle1 solsrch1 solpain3 soldeth3 solatck3"}},
	{soldier, "monster_infantry", standIn, 100, -40, 200, manSized, []attack{butt, longBurst}, 0, infantry},
	{soldier, "monster_gunner", standIn, 175, -70, 200, manSized, []attack{butt, longBurst, grenades}, 0,
		classic{"gunner", "gunner sight1 gunidle1 gunsrch1 gunpain1 death1 gunatck2"}},
	{soldier, "monster_chick", standIn, 175, -70, 200, upright(16, 0, 56), []attack{butt, rocket}, 0,
		classic{"bitch", "chick chksght1 chkidle1 chksrch1 chkpain1 chkdeth1 chkatck2"}},
	{soldier, "monster_medic", standIn, 300, -130, 400, upright(24, -24, 32), []attack{butt, hyperblaster}, 0,
		classic{"medic", "medic medsght1 idle medsrch1 medpain1 meddeth1 medatck1"}},
	{soldier, driverClass, "Mans the turret_breach that it targets. Without one it fights as monster_infantry does.", 100, -40, 200, manSized,
		[]attack{butt, longBurst}, 0, infantry},

	{tank, "monster_tank", "A walking gun with a cannon and rockets.", 750, -200, 500, upright(32, -16, 72), []attack{stomp, cannon, salvo}, 0, classicTank},
	{tank, "monster_tank_commander", "A tougher tank.", 1000, -225, 500, upright(32, -16, 72), []attack{stomp, cannon, salvo}, 1, classicTank},
	{tank, "monster_gladiator", standIn, 400, -175, 400, upright(32, -24, 64), []attack{cleave, railgun}, 0,
		classic{"gladiatr", "gladiator sight gldidle1 gldsrch1 pain glddeth2 -"}},
	{tank, "monster_supertank", standIn, 1500, -500, 800, upright(64, 0, 112), []attack{stomp, chaingun, salvo}, 0,
		classic{"boss1", "bosstank btkunqv1 - btkunqv2 btkpain1 btkdeth1 -"}},
	{tank, "monster_jorg", standIn, 3000, -2000, 1000, upright(80, 0, 140), []attack{stomp, chaingun, salvo}, 0,
		classic{"boss3/jorg", "boss3 bs3srch1 bs3idle1 bs3srch2 bs3pain1 bs3deth1 -"}},
	{tank, "monster_makron", standIn, 3000, -2000, 500, upright(30, 0, 90), []attack{stomp, hyperblaster, railgun, salvo}, 0,
		classic{"boss3/rider", "makron voice voice3 voice4 pain1 death blaster"}},

	{charger, "monster_berserk", "The charger.", 240, -60, 250, manSized, []attack{maul}, 0,
		classic{"berserk", "berserk sight beridle1 bersrch1 berpain2 berdeth2 attack"}},
	{charger, "monster_brain", standIn, 300, -150, 400, manSized, []attack{maul}, 0,
		classic{"brain", "brain brnsght1 brnlens1 brnsrch1 brnpain1 brndeth1 melee1"}},
	{charger, "monster_parasite", standIn, 175, -50, 250, upright(16, -24, 24), []attack{maul}, 0,
		classic{"parasite", "parasite parsght1 paridle1 parsrch1 parpain1 pardeth1 paratck1"}},
	{charger, "monster_mutant", standIn, 300, -120, 300, upright(32, -24, 48), []attack{maul}, 0,
		classic{"mutant", "mutant mutsght1 mutidle1 mutsrch1 mutpain1 mutdeth1 mutatck1"}},

	{flyer, "monster_flyer", "A drone with twin blasters.", 50, game.GibHealth, 50, manSized, []attack{twinBolts}, 0,
		classic{"flyer", "flyer flysght1 - flysrch1 flypain1 flydeth1 flyatck3"}},
	{flyer, "monster_floater", standIn, 200, -80, 300, upright(24, -24, 32), []attack{hyperblaster}, 0,
		classic{"float", "floater fltsght1 fltidle1 fltsrch1 fltpain1 fltdeth1 fltatck1"}},
	{flyer, "monster_hover", standIn, 240, -100, 150, upright(24, -24, 32), []attack{twinBolts, hyperblaster}, 0,
		classic{"hover", "hover hovsght1 hovsrch2 hovsrch1 hovpain1 hovdeth1 hovatck1"}},
	{flyer, "monster_boss2", standIn, 2000, -200, 1000, upright(56, 0, 80), []attack{chaingun, salvo}, 0,
		classic{"boss2", "bosshovr bhvunqv1 - bhvunqv1 bhvpain1 bhvdeth1 -"}},

	{swimmer, "monster_flipper", "The swimmer.", 50, -30, 100, upright(16, 0, 32), []attack{bite}, 0,
		classic{"flipper", "flipper flpsght1 flpidle1 flpsrch1 flppain1 flpdeth1 flpatck1"}},

	{dummy, "monster_testdummy_puppet", "Never attacks. A use has it follow the player; the next stops it, and fires its targets.",
		200, game.GibHealth - 1, 200, upright(16, 0, 72), nil, 0, classic{}},
	{captive, "misc_insane", "A harmless captive, who runs from what hurts it. With spawnflag 8 it hangs where it is.", 100, -50, 300, manSized, nil, 0,
		classic{"insane", "insane - insane1 - insane5 insane7 -"}},
}

var (
	infantry    = classic{"infantry", "infantry infsght1 infidle1 infsrch1 infpain1 infdeth1 infatck1"}
	classicTank = classic{"tank", "tank sight1 tnkidle1 - tnkpain2 death tnkatck3"}
)

// breeds is filled at start, and so is xpBreeds.
var breeds, xpBreeds = map[string]*breed{}, map[string]*breed{}

func (m *Monster) breedIn(w *game.World) *breed {
	if w.Dialect == sharedgame.DialectXP {
		return xpBreeds[m.Classname]
	}
	return breeds[m.Classname]
}

// grown returns it as an xp map has it. A walker as tall as Quake II's player is as tall as that map's, whose level shot would pass over it.
func (b *breed) grown() *breed {
	const q2Player, xpPlayer = 56, 72
	tall := *b
	if b.medium == nav.Ground && b.box.Size()[2] == q2Player {
		tall.box.Maxs[2] += xpPlayer - q2Player
	}
	return &tall
}

func init() {
	for i := range allBreeds {
		b := &allBreeds[i]
		breeds[b.class], xpBreeds[b.class] = b, b.grown()
		game.Register(game.Class{
			Names: []string{b.class}, Help: b.describe(), Box: b.box, Model: b.builtInModel(), ModelScale: b.scale(),
			New: func() game.Actor {
				m := new(Monster)
				m.Health, m.Mass = b.health, b.mass
				return m
			},
			Notes:   map[string]string{"target": "a path_corner to patrol from, or a point_combat; anything else is fired when it dies"},
			Reports: []string{"OnAlert", "OnPain", "OnKilled"},
		})
	}
}

func (b *breed) describe() string {
	switch {
	case b.help == standIn:
		return fmt.Sprintf("Its behaviour is a stand-in: it fights as the %s, which %s.", b.name, b.manner)
	case b.manner == "" || b.class == driverClass:
		return b.help
	}
	return fmt.Sprintf("%s It %s.", b.help, b.manner)
}

func (b *breed) hull() nav.Hull {
	return nav.HullOf(b.box, b.medium, sharedgame.MaskMonsterSolid)
}

func (b *breed) harmless() bool { return len(b.attacks) == 0 }
