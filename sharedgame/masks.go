package sharedgame

import "glint/assets/bsp"

// What a trace stops at, or a test of contents looks for.
const (
	MaskSolid       = bsp.ContentsSolid | bsp.ContentsWindow
	MaskDeadSolid   = MaskSolid | bsp.ContentsPlayerClip
	MaskPlayerSolid = MaskDeadSolid | bsp.ContentsMonster | bsp.ContentsPlayer
	MaskWater       = bsp.ContentsWater | bsp.ContentsSlime | bsp.ContentsLava
)
