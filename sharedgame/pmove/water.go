package pmove

import (
	"glint/assets/bsp"
	"glint/sharedgame"
)

const (
	swimSpeed          = 150
	sinkSpeed          = 60
	waterAcceleration  = 10
	waterCurrentSpeed  = 400 // against RunSpeed: a swimmer's wish is halved, and so is this
	wadingCurrentSpeed = 200
	waterJumpSpeed     = 350  // upward
	waterJumpLimit     = 2040 // milliseconds
)

func (m *mover) sampleWater() {
	feet, eye := m.rules.feet, EyeHeight(&m.state)
	level, liquid := sharedgame.WaterNone, bsp.Contents(0)
	for _, height := range [...]float32{feet + 1, float32((feet + eye) / 2), eye} {
		contents := m.world.LiquidAt(m.origin.add(vec{z: height}).array())
		if contents == 0 {
			break
		}
		level++
		if level == sharedgame.WaterFeet {
			liquid = contents & (sharedgame.MaskWater | sharedgame.MaskCurrent | bsp.ContentsNoWaterJump)
		}
	}
	m.reportWater(m.state.WaterLevel, level)
	m.state.WaterLevel, m.state.Liquid = level, liquid
}

func (m *mover) contentsAt(offset vec) bsp.Contents {
	return m.world.Contents(m.origin.add(offset).array())
}

func (m *mover) swim() {
	m.onGround = false
	if m.facesBank() {
		m.set(sharedgame.MoveLanded, false)
		m.set(sharedgame.MoveWaterJump, true)
		m.state.Timer = waterJumpLimit
		m.velocity = m.facing.scale(m.rules.waterJumpSpeed).add(vec{z: waterJumpSpeed})
		m.leap()
		return
	}
	const share = float32(swimSpeed) / RunSpeed
	m.brake(0, 0)
	wish := m.freeWish(m.pace() * share)
	if wish == (vec{}) {
		wish.z = -sinkSpeed
	}
	wish = wish.add(flow(m.state.Liquid).scale(waterCurrentSpeed * share))
	speed := min(wish.length(), swimSpeed)
	m.accelerate(wish, speed, waterAcceleration*speed)
	m.stepSlide()
}

// facesBank reports whether the player is at the surface before an edge low enough to leap onto.
func (m *mover) facesBank() bool {
	asks := m.rules.classic || m.cmd.Forward > 0 || m.pressed(sharedgame.ButtonJump)
	if m.state.WaterLevel != sharedgame.WaterWaist || !asks || m.dead() || m.state.Liquid&bsp.ContentsNoWaterJump != 0 {
		return false
	}
	ahead := m.facing.scale(m.rules.waterJumpReach)
	bank := m.contentsAt(ahead.add(vec{z: 4}))
	return bank&sharedgame.MaskSolid != 0 && bank&bsp.ContentsNoWaterJump == 0 &&
		m.contentsAt(ahead.add(vec{z: 20}))&(sharedgame.MaskDeadSolid|sharedgame.MaskWater) == 0
}

// leap carries on a water jump. The bank takes none of the forward speed, which has to last to the top.
func (m *mover) leap() {
	onward := m.velocity
	m.onGround = false
	m.coast()
	m.velocity.x, m.velocity.y = onward.x, onward.y
	if m.velocity.z <= 0 {
		m.set(sharedgame.MoveWaterJump, false)
		m.state.Timer = 0
	}
}
