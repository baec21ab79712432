package monsters

import (
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// tactic is a way of fighting.
type tactic uint8

const (
	skirmish tactic = iota
	advance
	charge
	circle
	lunge
	follow
	flee
)

// kind is one of the built-in monsters: a model, a voice, and a way of moving and fighting.
type kind struct {
	name   string // of its folders under models/monsters and sound/monsters
	manner string // for the manual
	tactic tactic
	medium nav.Medium
	height float32 // of its model, or of the box that a flyer's or a swimmer's was made for

	walk, run  float32 // in units a second
	turnRate   float32 // in degrees a second
	maxDrop    float32
	poise      int // the damage in one tick that makes it flinch
	mechanical bool
}

var (
	soldier = &kind{
		name: "soldier", manner: "keeps its distance, and sidesteps between shots", tactic: skirmish,
		height: 60, walk: 60, run: 180, turnRate: 480, maxDrop: 160, poise: 1,
	}
	tank = &kind{
		name: "tank", manner: "comes slowly on, and stamps on what is near", tactic: advance,
		height: 88, walk: 50, run: 90, turnRate: 140, maxDrop: 72, poise: 60, mechanical: true,
	}
	charger = &kind{
		name: "charger", manner: "roars and charges, and is stunned if it meets a wall", tactic: charge,
		height: 58, walk: 70, run: 220, turnRate: 480, maxDrop: nav.MaxDrop, poise: 20,
	}
	flyer = &kind{
		name: "flyer", manner: "circles overhead, and holds still to shoot", tactic: circle, medium: nav.Air,
		height: 56, walk: 90, run: 220, turnRate: 360, poise: 1, mechanical: true,
	}
	swimmer = &kind{
		name: "swimmer", manner: "darts in to bite, and circles before the next", tactic: lunge, medium: nav.Water,
		height: 32, walk: 60, run: 210, turnRate: 360, poise: 1,
	}
	dummy = &kind{
		name: "dummy", tactic: follow,
		height: 72, walk: 70, run: 220, turnRate: 300, maxDrop: 160, poise: 1, mechanical: true,
	}
	captive = &kind{
		name: "dummy", tactic: flee,
		height: 72, walk: 50, run: 170, turnRate: 360, maxDrop: 72, poise: 1,
	}
)

// temper is what the skill does to every monster.
type temper struct {
	reaction sharedgame.Time // from seeing an enemy to the wind-up of the first attack
	rest     float32         // scales the pauses between attacks
	lag      float32         // it aims where its enemy was so many seconds ago
	lead     float32         // the share of a projectile's flight that it aims ahead for
	scent    sharedgame.Time // it knows where an enemy is for so long after losing sight of it
	grit     sharedgame.Time // between two flinches
}

var tempers = [...]temper{
	{reaction: 900, rest: 1.5, lag: 0.22, scent: 1500, grit: 1200},
	{reaction: 500, rest: 1, lag: 0.12, scent: 3000, grit: 2000},
	{reaction: 300, rest: 0.75, lag: 0.07, lead: 0.5, scent: 5000, grit: 3000},
	{reaction: 150, rest: 0.5, lag: 0.04, lead: 1, scent: 8000, grit: 6000},
}
