package sharedgame

import "glint/assets/bsp"

// What a trace stops at, or a test of contents looks for.
const (
	MaskSolid        = bsp.ContentsSolid | bsp.ContentsWindow
	MaskDeadSolid    = MaskSolid | bsp.ContentsPlayerClip
	MaskPlayerSolid  = MaskDeadSolid | bsp.ContentsMonster | bsp.ContentsPlayer
	MaskWater        = bsp.ContentsWater | bsp.ContentsSlime | bsp.ContentsLava
	MaskMonsterSolid = MaskSolid | bsp.ContentsMonsterClip | bsp.ContentsMonster | bsp.ContentsPlayer
	MaskOpaque       = bsp.ContentsSolid | bsp.ContentsSlime | bsp.ContentsLava
	MaskShot         = MaskSolid | bsp.ContentsMonster | bsp.ContentsPlayer | bsp.ContentsDeadMonster
	MaskCurrent      = bsp.ContentsCurrent0 | bsp.ContentsCurrent90 | bsp.ContentsCurrent180 |
		bsp.ContentsCurrent270 | bsp.ContentsCurrentUp | bsp.ContentsCurrentDown
	MaskAll = ^bsp.Contents(0)
)

// Friction is the share of its speed that something sliding on the ground loses in a second.
const (
	DefaultFriction = 6
	MaxFriction     = 100
)
