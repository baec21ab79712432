package sharedgame

// EntityEffects are what the client adds to an entity by itself. Scripts know the values.
type EntityEffects uint32

// The entity effects.
const (
	EffectsSpotlight EntityEffects = 1 << iota
	EffectsRotate
	EffectsGib
	EffectsAnimCycle2 // the state's frame and the next, at 2 Hz
	EffectsAnim01
	EffectsAnim23
	EffectsAnimAll
	EffectsAnimAllFast
	EffectsColorShell
	EffectsQuad
	EffectsPent
	EffectsDouble
	EffectsHalfDamage
	EffectsTeleporter
	EffectsGreenGib
	EffectsBlaster
	EffectsHyperblaster
	EffectsBlueHyperblaster
	EffectsRocket
	EffectsGrenade
	EffectsBFG
	EffectsIonRipper
	EffectsTracker
	EffectsTrackerTrail
	EffectsFlies
	EffectsFlag1
	EffectsFlag2
	EffectsPowerScreen
	EffectsSphereTrans
)

// RenderFlags change how an entity is drawn. Scripts know the values.
type RenderFlags uint32

// The render flags.
const (
	RenderMinLight RenderFlags = 1 << iota
	RenderViewerModel
	RenderWeaponModel
	RenderFullBright
	RenderDepthHack
	RenderTranslucent
	RenderFrameLerp
	RenderBeam
	RenderCustomSkin
	RenderGlow
	RenderShellRed
	RenderShellGreen
	RenderShellBlue
	RenderNoShadow

	RenderShellDouble     RenderFlags = 1 << 17
	RenderShellHalfDamage RenderFlags = 1 << 18
	RenderFlare           RenderFlags = 1 << 21
)
