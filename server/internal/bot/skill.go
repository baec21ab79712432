package bot

import "glint/sharedgame"

// Skill is how well a bot fights, from 0 to MaxSkill.
type Skill int

// The skills.
const (
	UsualSkill Skill = 2
	MaxSkill   Skill = 4
)

// talent is what a skill comes to.
type talent struct {
	reaction sharedgame.Time // from first sight to the first move against a foe
	turnRate float32         // degrees a second, at most
	tremor   float32         // degrees by which its aim wanders, to either side
	lag      float32         // seconds that it takes to follow a foe's change of course
	dodges   float64         // the share of projectiles that it steps away from
}

func talentOf(skill Skill) talent {
	return [MaxSkill + 1]talent{
		{reaction: 800, turnRate: 160, tremor: 7, lag: 0.45, dodges: 0},
		{reaction: 550, turnRate: 240, tremor: 4.5, lag: 0.33, dodges: 0.25},
		{reaction: 375, turnRate: 360, tremor: 2.8, lag: 0.24, dodges: 0.5},
		{reaction: 250, turnRate: 520, tremor: 1.6, lag: 0.16, dodges: 0.75},
		{reaction: 175, turnRate: 720, tremor: 0.8, lag: 0.1, dodges: 1},
	}[min(max(skill, 0), MaxSkill)]
}
