package weapon

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// table is in the order of the wheel. How each looks and sounds as it fires is in cgame/weapons.go.
var table = [...]Spec{
	{}, // of whatever is no weapon
	{
		Item: sharedgame.ItemFists, Name: "fists", Title: "Fists", Slot: 1, Rank: 1,
		Hold: sharedgame.HoldFists, Issued: true, Bodily: true,
		First:  Attack{Mode: Strike, Length: 450, Delay: 200, Damage: 5, Knockback: 55, Kick: 0.6},
		Second: Attack{Mode: Strike, Length: 700, Delay: 350, Damage: 8, Knockback: 85, Kick: 1},
		Use:    Use{Worth: 0.5, Far: 56},
		Hit:    Obituary{"was knocked out", "was knocked out by %"},
	},
	{
		Item: sharedgame.ItemPistol, Name: "pistol", Title: "Pistol", Slot: 1, Rank: 3,
		Hold: sharedgame.HoldPistol, Issued: true, Ammo: sharedgame.ItemPistolRounds, Cost: 1, Magazine: 13, Sights: true,
		First:   Attack{Mode: Bullets, Length: 250, Damage: 10, Knockback: 8, Pellets: 1, Kick: 1},
		Second:  Attack{Mode: Bullets, Length: 250, Damage: 14, Knockback: 8, Pellets: 1, Kick: 0.6},
		Use:     Use{Worth: 2.5, Far: 600},
		Hit:     Obituary{"was shot", "was shot by %"},
		Classic: Classic{Held: "w_blaster"},
	},
	{
		Item: sharedgame.ItemBlaster, Name: "blaster", Title: "Blaster", Slot: 1, Rank: 2,
		Hold: sharedgame.HoldPistol, Issued: true,
		First:   Attack{Mode: Launch, Length: 500, Damage: 10, MatchDamage: 15, Knockback: 1, Missile: sharedgame.MissileBolt, Kick: 0.7},
		Use:     Use{Worth: 1.5, Far: 400},
		Hit:     Obituary{"stopped a blaster bolt", "was scorched by %'s blaster"},
		Classic: Classic{"v_blast", "g_blast", "w_blaster"},
	},
	{
		Item: sharedgame.ItemShotgun, Name: "shotgun", Title: "Shotgun", Slot: 2, Rank: 4,
		Ammo: sharedgame.ItemShells, Cost: 1,
		First:   Attack{Mode: Bullets, Length: 1200, Damage: 4, Knockback: 8, Pellets: 12, Spread: mgl32.Vec2{500, 500}, Kick: 2},
		Use:     Use{Worth: 4, Far: 400},
		Hit:     Obituary{"was peppered", "was peppered by %"},
		Classic: Classic{"v_shotg", "g_shotg", "w_shotgun"},
	},
	{
		Item: sharedgame.ItemSuperShotgun, Name: "supershotgun", Title: "Super shotgun", Slot: 3, Rank: 5,
		Ammo: sharedgame.ItemShells, Cost: 2,
		First:   Attack{Mode: Bullets, Length: 1200, Damage: 6, Knockback: 12, Pellets: 20, Spread: mgl32.Vec2{1000, 500}, Fan: 5, Kick: 3.2},
		Use:     Use{Worth: 8, Far: 250},
		Hit:     Obituary{"took both barrels", "took both of %'s barrels"},
		Classic: Classic{"v_shotg2", "g_shotg2", "w_sshotgun"},
	},
	{
		Item: sharedgame.ItemMachinegun, Name: "machinegun", Title: "Machinegun", Slot: 4, Rank: 6,
		Ammo: sharedgame.ItemBullets, Cost: 1,
		First:   Attack{Mode: Bullets, Length: 100, Damage: 8, Knockback: 2, Pellets: 1, Spread: mgl32.Vec2{300, 500}, Kick: 0.6},
		Use:     Use{Worth: 5.5, Far: 700},
		Hit:     Obituary{"was riddled", "was riddled by %"},
		Classic: Classic{"v_machn", "g_machn", "w_machinegun"},
	},
	{
		Item: sharedgame.ItemChaingun, Name: "chaingun", Title: "Chaingun", Slot: 5, Rank: 7,
		Ammo: sharedgame.ItemBullets, Cost: 1, Spins: true, SpinUp: 5,
		First:   Attack{Mode: Bullets, Length: 100, Damage: 8, MatchDamage: 6, Knockback: 2, Pellets: 1, Spread: mgl32.Vec2{300, 500}, Kick: 0.5},
		Use:     Use{Worth: 8, Far: 650},
		Hit:     Obituary{"was mown down", "was mown down by %"},
		Classic: Classic{"v_chain", "g_chain", "w_chaingun"},
	},
	{
		Item: sharedgame.ItemGrenades, Name: "grenade", Slot: 6,
		Hold: sharedgame.HoldFists, Ammo: sharedgame.ItemGrenades, Cost: 1, Charge: 500, Cooks: true,
		First:   Attack{Mode: Launch, Length: 500, Delay: 100, Damage: 125, Knockback: 125, Missile: sharedgame.MissileHandGrenade},
		Hit:     Obituary{"caught a hand grenade", "caught %'s hand grenade"},
		Blast:   Obituary{"misjudged a hand grenade", "did not outrun %'s hand grenade"},
		Classic: Classic{View: "v_handgr", Held: "a_grenades"},
	},
	{
		Item: sharedgame.ItemGrenadeLauncher, Name: "grenadelauncher", Title: "Grenade launcher", Slot: 6,
		Ammo: sharedgame.ItemGrenades, Cost: 1,
		First:   Attack{Mode: Launch, Length: 1200, Damage: 120, Knockback: 120, Missile: sharedgame.MissileGrenade, Kick: 1.6},
		Use:     Use{Worth: 4.5, Near: 240, Far: 420},
		Hit:     Obituary{"stopped a grenade", "stopped %'s grenade"},
		Blast:   Obituary{"misjudged a grenade", "did not outrun %'s grenade"},
		Classic: Classic{"v_launch", "g_launch", "w_glauncher"},
	},
	{
		Item: sharedgame.ItemRocketLauncher, Name: "rocketlauncher", Title: "Rocket launcher", Slot: 7,
		Ammo: sharedgame.ItemRockets, Cost: 1,
		First:   Attack{Mode: Launch, Length: 900, Damage: 100, Luck: 19, Splash: 120, Knockback: 100, Missile: sharedgame.MissileRocket, Kick: 1.8},
		Use:     Use{Worth: 9, Near: 190, Far: 600},
		Hit:     Obituary{"met a rocket", "met %'s rocket"},
		Blast:   Obituary{"was too near a rocket", "was too near %'s rocket"},
		Classic: Classic{"v_rocket", "g_rocket", "w_rlauncher"},
	},
	{
		Item: sharedgame.ItemHyperblaster, Name: "hyperblaster", Title: "Hyperblaster", Slot: 8, Rank: 8,
		Ammo: sharedgame.ItemCells, Cost: 1, Spins: true,
		First:   Attack{Mode: Launch, Length: 100, Damage: 20, MatchDamage: 15, Knockback: 1, Missile: sharedgame.MissileHyperBolt, Kick: 0.35},
		Use:     Use{Worth: 7.5, Far: 500},
		Hit:     Obituary{"was burnt through", "was burnt through by %'s hyperblaster"},
		Classic: Classic{"v_hyperb", "g_hyperb", "w_hyperblaster"},
	},
	{
		Item: sharedgame.ItemRailgun, Name: "railgun", Title: "Railgun", Slot: 9, Rank: 9,
		Ammo: sharedgame.ItemSlugs, Cost: 1,
		First:   Attack{Mode: Rail, Length: 1600, Damage: 150, MatchDamage: 100, Knockback: 225, Kick: 3},
		Use:     Use{Worth: 7, Far: 3000},
		Hit:     Obituary{"was pierced by a slug", "was pierced by %'s slug"},
		Classic: Classic{"v_rail", "g_rail", "w_railgun"},
	},
	{
		Item: sharedgame.ItemBFG, Name: "bfg", Title: "BFG10K", Slot: 0,
		Ammo: sharedgame.ItemCells, Cost: 50, Charge: 800,
		First:   Attack{Mode: Launch, Length: 1700, Damage: 500, MatchDamage: 200, Knockback: 200, Missile: sharedgame.MissileBFG, Kick: 5},
		Use:     Use{Worth: 10, Near: 300, Far: 900},
		Hit:     Obituary{"stopped a BFG's ball", "stopped the ball of %'s BFG"},
		Blast:   Obituary{"fired the BFG too close", "was swept away by %'s BFG"},
		Classic: Classic{"v_bfg", "g_bfg", "w_bfg"},
	},
}
