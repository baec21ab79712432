package player

import (
	"slices"
	"strings"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// obituaries say how a player has died: by nobody's hand or their own, and by that of another, who is the %.
var obituaries = [...][2]string{
	game.MeansUnknown:       {"died", "was killed by %"},
	game.MeansFalling:       {"fell too far"},
	game.MeansSuicide:       {"gave up"},
	game.MeansTelefrag:      {"stood where something else arrived", "stood where % arrived"},
	game.MeansWater:         {"drowned"},
	game.MeansSlime:         {"dissolved"},
	game.MeansLava:          {"burned up in the lava"},
	game.MeansCrush:         {"was crushed", "was crushed by %"},
	game.MeansTriggerHurt:   {"went where nobody should"},
	game.MeansLaser:         {"crossed a laser"},
	game.MeansExplosive:     {"was blown up", "was blown up by %"},
	game.MeansBarrel:        {"stood too near a barrel", "stood by a barrel that % set off"},
	game.MeansSplash:        {"was scalded"},
	game.MeansExit:          {"tried to leave"},
	game.MeansBlaster:       {"stopped a blaster bolt", "was scorched by %'s blaster"},
	game.MeansMelee:         {"was struck down", "was struck down by %"},
	game.MeansFists:         {"was knocked out", "was knocked out by %"},
	game.MeansPistol:        {"was shot", "was shot by %"},
	game.MeansShotgun:       {"was peppered", "was peppered by %"},
	game.MeansSuperShotgun:  {"took both barrels", "took both of %'s barrels"},
	game.MeansMachinegun:    {"was riddled", "was riddled by %"},
	game.MeansChaingun:      {"was mown down", "was mown down by %"},
	game.MeansGrenade:       {"stopped a grenade", "stopped %'s grenade"},
	game.MeansHandGrenade:   {"caught a hand grenade", "caught %'s hand grenade"},
	game.MeansHeldGrenade:   {"held on to a grenade for too long", "stood by while % held on to a grenade"},
	game.MeansGrenadeSplash: {"misjudged a grenade", "did not outrun %'s grenade"},
	game.MeansRocket:        {"met a rocket", "met %'s rocket"},
	game.MeansRocketSplash:  {"was too near a rocket", "was too near %'s rocket"},
	game.MeansHyperblaster:  {"was burnt through", "was burnt through by %'s hyperblaster"},
	game.MeansRailgun:       {"was pierced by a slug", "was pierced by %'s slug"},
	game.MeansBFG:           {"fired the BFG too close", "was swept away by %'s BFG"},
	game.MeansBFGLash:       {"was lashed by a BFG", "was lashed by %'s BFG"},
}

// WeaponOf returns the player's weapon that kills by some means, or ItemNone.
func WeaponOf(means game.Means) sharedgame.Item {
	switch means {
	case game.MeansHeldGrenade:
		return sharedgame.ItemGrenades
	case game.MeansGrenadeSplash:
		return sharedgame.ItemGrenadeLauncher
	case game.MeansRocketSplash:
		return sharedgame.ItemRocketLauncher
	case game.MeansBFGLash:
		return sharedgame.ItemBFG
	default:
		return sharedgame.Item(max(slices.Index(weaponMeans[:], means), 0))
	}
}

func (p *Player) obituary(w *game.World, blow *game.Damage) string {
	texts := obituaries[game.MeansUnknown]
	if int(blow.Means) < len(obituaries) {
		texts = obituaries[blow.Means]
	}
	if killer := p.nameOf(w.Get(blow.Attacker)); killer != "" && texts[1] != "" {
		return p.Name + " " + strings.Replace(texts[1], "%", killer, 1)
	}
	return p.Name + " " + texts[0]
}

// nameOf returns what to call an attacker that is another creature, or else "".
func (p *Player) nameOf(attacker game.Actor) string {
	switch other, isPlayer := attacker.(*Player); {
	case isPlayer && other != p:
		return other.Name
	case attacker == nil || !attacker.Core().IsMonster():
		return ""
	}
	kind, _, _ := strings.Cut(strings.TrimPrefix(attacker.Core().Classname, "monster_"), "_")
	return "the " + kind
}
