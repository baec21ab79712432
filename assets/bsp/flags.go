package bsp

// Contents says what fills a brush or a leaf.
type Contents uint32

// The contents bits.
const (
	ContentsSolid          Contents = 1 << 0
	ContentsWindow         Contents = 1 << 1
	ContentsAux            Contents = 1 << 2
	ContentsLava           Contents = 1 << 3
	ContentsSlime          Contents = 1 << 4
	ContentsWater          Contents = 1 << 5
	ContentsMist           Contents = 1 << 6
	ContentsNoWaterJump    Contents = 1 << 13
	ContentsProjectileClip Contents = 1 << 14
	ContentsAreaPortal     Contents = 1 << 15
	ContentsPlayerClip     Contents = 1 << 16
	ContentsMonsterClip    Contents = 1 << 17
	ContentsCurrent0       Contents = 1 << 18
	ContentsCurrent90      Contents = 1 << 19
	ContentsCurrent180     Contents = 1 << 20
	ContentsCurrent270     Contents = 1 << 21
	ContentsCurrentUp      Contents = 1 << 22
	ContentsCurrentDown    Contents = 1 << 23
	ContentsOrigin         Contents = 1 << 24
	ContentsMonster        Contents = 1 << 25
	ContentsDeadMonster    Contents = 1 << 26
	ContentsDetail         Contents = 1 << 27
	ContentsTranslucent    Contents = 1 << 28
	ContentsLadder         Contents = 1 << 29
	ContentsPlayer         Contents = 1 << 30
	ContentsProjectile     Contents = 1 << 31
)

// Surface says how a face looks and feels.
type Surface uint32

// The surface bits.
const (
	SurfaceLight      Surface = 1 << 0
	SurfaceSlick      Surface = 1 << 1
	SurfaceSky        Surface = 1 << 2
	SurfaceWarp       Surface = 1 << 3
	SurfaceTrans33    Surface = 1 << 4
	SurfaceTrans66    Surface = 1 << 5
	SurfaceFlowing    Surface = 1 << 6
	SurfaceNoDraw     Surface = 1 << 7
	SurfaceHint       Surface = 1 << 8
	SurfaceSkip       Surface = 1 << 9
	SurfaceAlphaTest  Surface = 1 << 25
	SurfaceN64UV      Surface = 1 << 28
	SurfaceScrollX    Surface = 1 << 29
	SurfaceScrollY    Surface = 1 << 30
	SurfaceScrollFlip Surface = 1 << 31
)
